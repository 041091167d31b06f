// Does the whole shipped course, as a learner would.

import { readdirSync } from "node:fs";
import { expect, type Locator, test } from "@playwright/test";
import { dots, drawLine, lineOf, recordOf, undrawnLines } from "./helpers.ts";

const slugs = readdirSync(new URL("../../content", import.meta.url)).flatMap(
  (name) => /^\d+-(.+)\.md$/.exec(name)?.[1] ?? [],
);

async function slipInExercise(exercise: Locator): Promise<void> {
  const { lines } = JSON.parse(dots("solve", "--json", "--lines", await recordOf(exercise)));
  const [worst = ""] = Object.keys(lines).sort((a, b) => lines[a] - lines[b]);
  await drawLine(exercise, worst);
  await expect(exercise).toHaveAttribute("data-state", "wrong");
  await expect(exercise.locator(".verdict")).toContainText(/\d/);
  await expect(exercise).not.toHaveAttribute("data-done");
  await exercise.locator("[data-action=retry]").click();
  await expect(lineOf(exercise, worst)).not.toHaveAttribute("data-drawn");
}

declare global {
  function bestLine(record: string): Promise<string>;
}

/** Draws best lines until no more are asked for. It runs in the page, as the course takes hundreds of them. */
function solveExercise(exercise: Locator): Promise<void> {
  return exercise.evaluate(async (root) => {
    const until = (condition: () => boolean) =>
      new Promise<void>((resolve) => {
        const observer = new MutationObserver(() => look());
        const look = () => {
          if (!condition()) return;
          observer.disconnect();
          resolve();
        };
        observer.observe(root, { attributes: true, subtree: true });
        look();
      });
    const isIdle = () => root.dataset.state !== "busy";
    for (await until(isIdle); root.dataset.state === "ready"; await until(isIdle)) {
      const line = root.querySelector(`[data-line="${await bestLine(root.dataset.record ?? "")}"]`);
      line?.dispatchEvent(new MouseEvent("click", { bubbles: true }));
      await until(() => line?.hasAttribute("data-drawn") ?? false);
    }
  });
}

/** Gives the answer that a reader could unfold, or else a different one. */
async function answerQuiz(quiz: Locator, rightly: boolean): Promise<void> {
  const answer = (await quiz.locator(".answer strong").textContent()) ?? "";
  const check = quiz.locator("[data-action=check]");
  if ((await check.count()) === 0) {
    await quiz
      .locator(rightly ? `button[value="${answer}"]` : `button[value]:not([value="${answer}"])`)
      .first()
      .click();
    return;
  }
  const input = quiz.getByRole("spinbutton");
  if ((await input.count()) > 0) {
    await input.fill(String(Number(answer.replace("−", "-")) + (rightly ? 0 : 1)));
    await check.click();
    return;
  }
  const right = answer.split(", ");
  const lines = rightly ? right : (await undrawnLines(quiz)).filter((line) => !right.includes(line)).slice(0, 1);
  for (const line of lines) await lineOf(quiz, line).click();
  await check.click();
}

async function slipInQuiz(quiz: Locator): Promise<void> {
  await answerQuiz(quiz, false);
  await expect(quiz).toHaveAttribute("data-state", "wrong");
  await expect(quiz).not.toHaveAttribute("data-done");
  for (const chosen of await quiz.locator("[data-line][data-mark=bad]").all()) await chosen.click();
}

for (const slug of slugs) {
  test(`every exercise and quiz of ${slug} can be done, and a wrong answer is refused`, async ({ page }) => {
    const errors: Error[] = [];
    page.on("pageerror", (error) => errors.push(error));
    await page.exposeFunction("bestLine", (record: string) => JSON.parse(dots("solve", "--json", record)).best[0]);
    await page.goto(`learn/${slug}/`);
    const exercises = await page.locator(".block.exercise").all();
    const quizzes = await page.locator(".block.quiz").all();
    expect(exercises.length + quizzes.length).toBeGreaterThanOrEqual(5);

    if (exercises[0]) await slipInExercise(exercises[0]);
    if (quizzes[0]) await slipInQuiz(quizzes[0]);
    for (const exercise of exercises) {
      await solveExercise(exercise);
      await expect(exercise).toHaveAttribute("data-state", "solved");
    }
    for (const quiz of quizzes) {
      await answerQuiz(quiz, true);
      await expect(quiz.locator(".working")).toBeVisible();
    }
    await expect(page.locator(".lesson-head .tally")).toHaveText("All done");
    expect(await page.locator("main").innerText()).not.toMatch(/\{\w+\}|\b(quiz|working|block)\.[a-z]/);
    expect(errors).toEqual([]);
  });
}

test("the course map lists those lessons, with at least 100 things to do", async ({ page }) => {
  await page.goto("learn/");
  const listed = await page.locator("[data-slug]").evaluateAll((cards) => cards.map((card) => card.dataset.slug));
  expect(listed).toEqual(slugs);
  expect(Number(await page.locator(".map-head progress").getAttribute("max"))).toBeGreaterThanOrEqual(100);
});
