import { expect, test } from "@playwright/test";
import { dots } from "../e2e/helpers.ts";

const GAMES = 10;
const MOVES = 36;

/** A 5x5 game between two Normal players. */
function gameOf(seed: number): string {
  const lines: string[] = [];
  const record = () => `5x5:${lines.join(",")}`;
  while (lines.length < 60) lines.push(dots("move", "--level", "normal", "--seed", String(seed), record()));
  return record();
}

test(`a 5x5 review shows its first results within 1 s and proves the last ${MOVES} moves within 10 s`, async ({
  page,
}) => {
  // Times run from the start of navigation, so they include loading the engine.
  await page.addInitScript(() => {
    new MutationObserver((changes) => {
      for (const { target } of changes) performance.mark(`proven ${(target as HTMLElement).dataset.proven}`);
    }).observe(document, { subtree: true, attributeFilter: ["data-proven"] });
  });
  const whenProven = async (moves: number): Promise<number> => {
    const reached = (least: number) =>
      performance.getEntriesByType("mark").find(({ name }) => Number(name.slice("proven ".length)) >= least)?.startTime;
    const time = await page.waitForFunction(reached, moves, { polling: 200, timeout: 60_000 });
    return Math.round((await time.jsonValue()) ?? Number.NaN);
  };

  const times: { first: number; all: number }[] = [];
  for (let seed = 1; seed <= GAMES; seed++) {
    await page.goto(`review/#${gameOf(seed)}`);
    times.push({ first: await whenProven(1), all: await whenProven(MOVES) });
    await page.goto("about:blank");
  }
  console.table(times);
  const [first, all] = [Math.max(...times.map((time) => time.first)), Math.max(...times.map((time) => time.all))];
  console.log(`Slowest of ${GAMES} games: first results in ${first} ms, the last ${MOVES} moves in ${all} ms`);
  expect.soft(first).toBeLessThan(1000);
  expect.soft(all).toBeLessThan(10_000);
});
