import { expect, type Page, test } from "@playwright/test";
import { lineOf, undrawnLines } from "./helpers.ts";
import {
  action,
  draw,
  expectState,
  HANDOUT,
  puzzle,
  RIGHT,
  ROWS,
  servePack,
  slip,
  solve,
  stageOf,
  verdictOf,
  WRONG,
} from "./puzzle-helpers.ts";

test.use({ serviceWorkers: "block" });

async function open(page: Page, position: typeof ROWS = HANDOUT): Promise<void> {
  await servePack(page, [puzzle("handout1", 2, "hard-hearted", position)]);
  await page.goto("puzzles/#handout1");
  await expectState(page, "ready");
}

const DOUBLE_CROSS = ["b1b2", "c1c2", "d1d2", "f1f2"];

test("a wrong line is refuted with its cost; a retry solves it, names the idea and plays out", async ({ page }) => {
  await open(page);
  await expect(page.locator(".puzzle-task")).toHaveText("Blue to play and win: get 5 of the 9 boxes.");
  await expect(page.locator(".puzzle-idea")).toBeHidden();
  await slip(page);
  await expect(verdictOf(page)).toContainText("half-hearted");
  await expect(verdictOf(page)).toContainText("loses 3–6");
  await expect(verdictOf(page)).not.toContainText(RIGHT);
  await expect(page.locator("[data-box][data-owner=red]")).toHaveCount(6);

  await action(page, "retry").click();
  await solve(page);
  await expect(page.locator(".puzzle-idea h2")).toContainText("Hard-hearted handout");
  await expect(page.locator(".puzzle-idea a[href*='/analysis/#3x3=']")).toBeVisible();
  await action(page, "playout").click();
  await expect(verdictOf(page)).toContainText("You finish 7–2");
  expect(await undrawnLines(stageOf(page))).toEqual([]);
});

test("hints give the idea, the region and then the line", async ({ page }) => {
  await open(page);
  await action(page, "hint").click();
  await expect(verdictOf(page)).toHaveAttribute("data-tone", "hint");
  await expect(page.locator("[data-mark]")).toHaveCount(0);
  await action(page, "hint").click();
  await expect(page.locator("[data-box=c3]")).toHaveAttribute("data-mark");
  await expect(page.locator("[data-line][data-mark]")).toHaveCount(0);
  await action(page, "hint").click();
  await expect(stageOf(page)).toHaveAttribute("data-hint-line", RIGHT);
  await expect(lineOf(stageOf(page), RIGHT)).toHaveAttribute("data-mark");
  await expect(action(page, "hint")).toBeDisabled();
  const coordinate = stageOf(page).locator(".coordinates text").first();
  await expect(coordinate).toBeVisible();
  await solve(page);
  await expect(coordinate).toBeHidden();
  await expect(verdictOf(page)).toContainText("you go on to win 7–2");
});

test("the solution is played and marked, and can then be tried", async ({ page }) => {
  await open(page);
  await slip(page);
  await action(page, "solution").click();
  await expectState(page, "shown");
  await expect(lineOf(stageOf(page), RIGHT)).toHaveAttribute("data-mark", "best");
  await expect(lineOf(stageOf(page), WRONG)).not.toHaveAttribute("data-mark");
  await action(page, "restart").click();
  await solve(page);
});

test("the lines of a longer solution are numbered", async ({ page }) => {
  await open(page, ROWS);
  await action(page, "solution").click();
  await expectState(page, "shown");
  await expect(lineOf(stageOf(page), "f1f2").locator(".label")).toHaveText("1");
  await action(page, "restart").click();
  await expect(page.locator("[data-line] .label")).toHaveCount(0);
});

test("a puzzle goes on while a decision is left, and a retry keeps the lines before the slip", async ({ page }) => {
  await open(page, ROWS);
  await draw(page, "b1b2", "c1c2", "d1d2", "e1e2");
  await expectState(page, "wrong");
  await action(page, "retry").click();
  await draw(page, "f1f2");
  await expect(verdictOf(page)).toContainText("Your move again");
  await expectState(page, "ready");
  await expect(page.locator("[data-box][data-owner=blue]")).toHaveCount(3);
  await expect(page.locator("[data-box][data-owner=red]")).toHaveCount(2);
});

test("a puzzle ends once plain play reaches the goal", async ({ page }) => {
  await open(page, { ...ROWS, goal: 8 });
  await draw(page, ...DOUBLE_CROSS);
  await expectState(page, "solved");
  await expect(verdictOf(page)).toContainText("double-cross");
});

test("a line that is not best is accepted if it keeps the goal", async ({ page }) => {
  await open(page, { ...ROWS, goal: 7 });
  await draw(page, "b1b2", "c1c2", "d1d2", "e1e2", "f1f2", "a2a3");
  await expectState(page, "solved");
});

for (const [lines, state] of [
  [["b1b2", "c1c2", "d1d2", "e1e2"], "wrong"],
  [DOUBLE_CROSS, "solved"],
] as const) {
  test(`lines drawn before the engine has loaded are judged ${state} once it has`, async ({ page, context }) => {
    let release = () => {};
    const held = new Promise<void>((resolve) => {
      release = resolve;
    });
    await context.route("**/*.wasm", (route) => held.then(() => route.continue()));
    await open(page, { ...ROWS, goal: 8 });
    await expect(page.locator("[data-line][data-drawn]")).toHaveCount(21);
    for (const line of lines) await lineOf(stageOf(page), line).click();
    await expectState(page, "busy");
    release();
    await expectState(page, state);
  });
}
