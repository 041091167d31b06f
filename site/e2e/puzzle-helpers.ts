// A small pack of the tests' own, so that they hold whatever pack is shipped.

import { expect, type Locator, type Page } from "@playwright/test";
import { drawLine } from "./helpers.ts";

/** Blue must open the 2-chain: RIGHT, in its middle, wins 7–2. */
export const HANDOUT = {
  setUp: "3x3=a1a2,a1b1,a2a3,a3a4,a4b4,b1c1,b2b3,b4c4,c1c2,c1d1,c2d2,c3c4,d1d2,d2d3,d3d4/--------B/blue",
  owners: { c1: "blue" },
  goal: 5,
};
export const RIGHT = "c3d3";
export const WRONG = "c4d4";

const rungs = [1, 2, 3, 4].flatMap((row) => ["ab", "bc", "cd", "de", "ef"].map(([a, b]) => `${a}${row}${b}${row}`));

/** Three rows of five boxes, the bottom one opened. Two double-crosses give Blue 11; one gives 8. */
export const ROWS = {
  setUp: `5x3=${["a1a2", ...rungs].sort().join(",")}/${"-".repeat(15)}/blue`,
  owners: {},
  goal: 11,
};

export function puzzle(id: string, grade: number, theme: string, position: typeof ROWS = HANDOUT) {
  return { id, grade, themes: [theme], position: position.setUp, turn: "blue", answers: [], ...position };
}

type Puzzle = ReturnType<typeof puzzle>;

const sizeOf = ({ setUp }: Puzzle) => setUp.slice(0, 3);

/** Serves these puzzles as the whole pack. As dailies they cycle from Monday 5 January 2026. */
export async function servePack(page: Page, puzzles: Puzzle[]): Promise<void> {
  const files: Record<string, unknown> = {
    "index.json": {
      version: 1,
      themes: [...new Set(puzzles.flatMap(({ themes }) => themes))].map((id) => ({ id, lesson: id })),
      slices: puzzles.map((each) => ({
        file: `slices/${each.id}.json`,
        grade: each.grade,
        size: sizeOf(each),
        count: 1,
        themes: Object.fromEntries(each.themes.map((theme) => [theme, 1])),
      })),
    },
    "daily.json": { version: 1, perFile: 28, eras: [{ start: Date.UTC(2026, 0, 5) / 864e5, length: puzzles.length }] },
    "daily/0-0.json": puzzles,
    ...Object.fromEntries(puzzles.map((each) => [`slices/${each.id}.json`, [each]])),
  };
  await page.context().route("**/puzzles/data/**", (route) => {
    const file = route.request().url().split("/puzzles/data/")[1] ?? "";
    return route.fulfill({ json: file.startsWith("ids/") ? puzzles : files[file] });
  });
}

export const stageOf = (page: Page): Locator => page.locator("[data-challenge]");
export const verdictOf = (page: Page): Locator => page.locator(".challenge-panel .verdict");
export const action = (page: Page, name: string): Locator => page.locator(`[data-action=${name}]`);

export async function expectState(page: Page, state: string): Promise<void> {
  await expect(stageOf(page)).toHaveAttribute("data-state", state);
}

export async function expectPuzzle(page: Page, id: string | RegExp): Promise<void> {
  await expect(stageOf(page)).toHaveAttribute("data-puzzle", id);
}

export async function draw(page: Page, ...lines: string[]): Promise<void> {
  for (const line of lines) {
    await expectState(page, "ready");
    await drawLine(stageOf(page), line);
  }
}

export async function solve(page: Page): Promise<void> {
  await draw(page, RIGHT);
  await expectState(page, "solved");
}

export async function slip(page: Page): Promise<void> {
  await draw(page, WRONG);
  await expectState(page, "wrong");
}

export type Entries = Record<string, ({ id: string } & Record<string, unknown>)[]>;

/** Writes entries into the site's storage, under the keys that docs/progress.md gives. */
export async function store(page: Page, entries: Entries): Promise<void> {
  await page.goto("boards/1x1.svg");
  await page.evaluate((all) => {
    for (const [kind, list] of Object.entries(all)) {
      for (const { id, ...data } of list)
        localStorage.setItem(`doublecross:/:1:${kind}:${id}`, JSON.stringify({ at: 1, ...data }));
    }
  }, entries);
}
