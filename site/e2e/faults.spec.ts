import { expect, test } from "@playwright/test";
import { boardReady, drawLine, lineOf, openGame, recordOf } from "./helpers.ts";

// Routes must see every request.
test.use({ serviceWorkers: "block" });

const FAULT = "[data-board] [role=alert]";
const RETRY = "[data-action=retry-engine]";

test("the engine loads from a host that gives .wasm the wrong type", async ({ page, context }) => {
  let mistyped = 0;
  await context.route("**/*.wasm", async (route) => {
    mistyped++;
    await route.fulfill({ body: await (await route.fetch()).body(), contentType: "text/plain" });
  });
  await drawLine(await openGame(page), "a1b1");
  expect(mistyped).toBe(1);
});

for (const [what, pattern] of [
  ["engine", "**/*.wasm"],
  ["worker", "**/worker*.js"],
] as const) {
  test(`if the ${what} does not load, the board says so, and a retry keeps the line`, async ({ page, context }) => {
    await context.route(pattern, (route) => route.fulfill({ status: 404, body: "Not found" }));
    const game = await openGame(page, "?level=human#5x5");
    await expect(page.locator(FAULT)).toContainText("could not be loaded");
    await lineOf(game, "a1b1").click();
    await page.locator(RETRY).click();
    await expect(page.locator(FAULT)).toBeVisible();
    await context.unroute(pattern);
    await page.locator(RETRY).click();
    await expect(lineOf(game, "a1b1")).toHaveAttribute("data-drawn");
    await expect(page.locator(FAULT)).toHaveCount(0);
  });
}

for (const [how, sabotage] of [
  ["throws", "doublecross.step = () => { throw new Error('out of memory'); }; 0"],
  ["dies in silence", "setTimeout(() => close()); 0"],
] as const) {
  test(`if the worker ${how}, the board says so, and a retry keeps the game`, async ({ page }) => {
    await page.clock.install();
    const game = await openGame(page, "?level=human#3x3");
    await drawLine(game, "a1b1");
    const [worker] = page.workers();
    const closed = how === "dies in silence" && worker?.waitForEvent("close");
    await worker?.evaluate(sabotage);
    await closed;
    await lineOf(game, "c1d1").click();
    if (closed) await page.clock.runFor(15_000);
    await expect(page.locator(FAULT)).toContainText("stopped");
    await page.locator(RETRY).click();
    await boardReady(game);
    expect(await recordOf(game)).toBe("3x3:a1b1,c1d1");
  });
}

test("if a board of another size does not load, a retry fetches it", async ({ page, context }) => {
  await openGame(page);
  await context.route("**/boards/*", (route) => route.abort(), { times: 1 });
  await page.getByLabel("7×7").first().check();
  await expect(page.locator(FAULT)).toContainText("The board could not be loaded");
  await page.locator(RETRY).click();
  await expect(page.locator("[data-line]")).toHaveCount(112);
});

test("the home page loads the engine only once its board is used, and from its own host", async ({ page, context }) => {
  const requests: URL[] = [];
  context.on("request", (request) => requests.push(new URL(request.url())));
  await page.goto("/");
  const game = page.locator("[data-game]");
  await boardReady(game);
  expect(page.workers()).toHaveLength(0);
  await drawLine(game, "b2c2");
  await expect(game.locator("[data-pen=red]")).toHaveCount(1);
  expect(page.workers()).toHaveLength(1);
  expect(new Set(requests.map((url) => url.host))).toEqual(new Set([new URL(page.url()).host]));
});
