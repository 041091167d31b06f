import { expect, type Page, test } from "@playwright/test";
import { dots, drawLine, openGame, playOut } from "../e2e/helpers.ts";

// As visitors play: with motion and sound.
test.use({ contextOptions: { reducedMotion: "no-preference" } });

interface Log {
  /** Milliseconds from the visitor's press, or Hard's line before, to each of Hard's lines. */
  answers: number[];
  /** The main thread's tasks over 50 ms: how long each took, and when. */
  longTasks: string[];
}

const normalLine = (record: string) => dots("move", "--level", "normal", "--seed", "1", record);

/** Opens a game against Hard with the engine loaded, and starts the log. */
async function startLogging(page: Page) {
  const game = await openGame(page, "?level=hard#1x1:a1b1");
  await page.evaluate(async () => {
    const log: Log = { answers: [], longTasks: [] };
    Object.assign(window, { log });
    let [opened, pressed] = [0, 0];
    addEventListener("hashchange", (event) => (opened = event.timeStamp), true);
    addEventListener("pointerdown", (event) => (pressed = event.timeStamp), true);
    new PerformanceObserver((list) => {
      for (const { startTime, duration } of list.getEntries()) {
        const opening = opened < startTime + duration && (pressed < opened || pressed > startTime + duration);
        log.longTasks.push(`${Math.round(duration)} ms ${opening ? "opening a board" : "in play"}`);
      }
    }).observe({ type: "longtask" });

    // A task that is long on purpose shows that the observer would see one.
    setTimeout(() => {
      for (const end = performance.now() + 80; performance.now() < end; );
    });
    while (log.longTasks.length === 0) await new Promise((resolve) => setTimeout(resolve, 50));
    log.longTasks.length = 0;

    const board = document.querySelector<HTMLElement>("[data-board]") as HTMLElement;
    const hardToMove = () =>
      board.querySelector(`[data-player="${board.dataset.turn}"] .score-name`)?.textContent === "Hard";
    let since = 0;
    let owed = false;
    addEventListener("pointerdown", (event) => (since = event.timeStamp), true);
    new MutationObserver(() => {
      if (owed) {
        log.answers.push(Math.round(performance.now() - since));
        since = performance.now();
      }
      owed = hardToMove();
    }).observe(board, { attributeFilter: ["data-record"] });
  });
  return game;
}

async function report(page: Page, what: string): Promise<void> {
  const { answers, longTasks } = await page.evaluate<Log>("log");
  answers.sort((a, b) => a - b);
  console.log(
    `${what}: ${answers.length} lines by Hard, median ${answers[answers.length >> 1]} ms, slowest ${answers.at(-1)} ms;`,
    `main-thread tasks over 50 ms: ${longTasks.join(", ") || "none"}`,
  );
  expect.soft(answers.at(-1)).toBeLessThan(1000);
  expect.soft(longTasks).toEqual([]);
}

async function goTo(page: Page, record: string): Promise<void> {
  await page.evaluate((hash) => location.assign(`#${hash}`), record);
  await expect(page.locator("[data-board]")).toHaveAttribute("data-record", record);
}

for (const size of ["3x3", "5x5", "7x7"]) {
  test(`Hard answers within 1 s through a whole ${size} game, with no long task`, async ({ page }) => {
    const game = await startLogging(page);
    await goTo(page, size);
    await playOut(game, { pick: normalLine });
    await report(page, size);
  });
}

test("Hard answers within 1 s on every size, early and in the middle game, with no long task", async ({ page }) => {
  const game = await startLogging(page);
  const sizes = await page
    .locator(".setup option:enabled")
    .evaluateAll((options) => options.map((option) => option.getAttribute("value") ?? ""));
  for (const size of sizes) {
    const [columns = 0, rows = 0] = size.split("x").map(Number);
    const lines: string[] = [];
    const record = () => (lines.length > 0 ? `${size}:${lines.join(",")}` : size);
    for (const share of [0, 0.35]) {
      while (lines.length < share * (2 * columns * rows + columns + rows)) lines.push(normalLine(record()));
      await goTo(page, record());
      await drawLine(game, normalLine(record()));
      await game.and(page.locator(":not([data-state=busy])")).waitFor();
    }
  }
  await report(page, `${sizes.length} sizes`);
});
