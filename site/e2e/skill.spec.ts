// These run in Node: the functions touch neither the page nor storage.

import { expect, test } from "@playwright/test";
import { levelOf, returns, themeRecords } from "../web/puzzles/skill.ts";

const HOUR = 3_600_000;
let serial = 0;

function go(grade: number, outcome: "clean" | "hinted" | "missed", { puzzle = `p${++serial}`, theme = "take" } = {}) {
  const effort = { slips: Number(outcome === "missed"), hints: Number(outcome === "hinted"), shown: false };
  return { ...effort, id: puzzle, at: 0, puzzle, grade, themes: [theme], solved: true };
}

const times = <T>(count: number, make: () => T) => Array.from({ length: count }, make);

test("the level moves only on first goes that say something about it", () => {
  const four = times(4, () => go(1, "clean"));
  expect(levelOf(four)).toEqual({ grade: 2, steps: 0 });
  expect(levelOf([...four, go(1, "clean"), go(5, "missed"), go(2, "hinted")])).toEqual({ grade: 2, steps: 0 });
  expect(levelOf([...four, go(2, "missed")])).toEqual({ grade: 1, steps: 2 });
  expect(levelOf(times(9, () => go(1, "clean", { puzzle: "same" })))).toEqual({ grade: 1, steps: 1 });
  expect(levelOf([go(5, "clean")]).grade).toBe(2);
  expect(levelOf(times(99, () => go(5, "clean"))).grade).toBe(5);
  expect(levelOf(times(9, () => go(1, "missed")))).toEqual({ grade: 1, steps: 0 });
});

test("a missed puzzle is due after an hour, once more after three days, and then never", () => {
  const [miss, solve] = [go(2, "missed", { puzzle: "a" }), go(2, "clean", { puzzle: "a" })];
  const due = (goes: (typeof miss)[], hours: number) => returns(goes, hours * HOUR).map((each) => each.due);
  expect(due([solve], 99)).toEqual([]);
  expect(due([miss], 0.9)).toEqual([false]);
  expect(due([miss], 1)).toEqual([true]);
  expect(due([miss, solve], 71)).toEqual([false]);
  expect(due([miss, solve], 72)).toEqual([true]);
  expect(due([miss, solve, solve], 999)).toEqual([]);
  expect(due([miss, solve, miss], 1)).toEqual([true]);
});

test("themes are ranked by their recent goes, and need three to be called strong or weak", () => {
  const goes = [
    ...times(30, () => go(1, "missed", { theme: "learnt" })),
    ...times(20, () => go(1, "clean", { theme: "learnt" })),
    ...times(3, () => go(1, "missed", { theme: "hard" })),
    go(1, "missed", { theme: "new" }),
  ];
  expect(themeRecords(goes).map(({ theme, standing }) => [theme, standing])).toEqual([
    ["hard", "weak"],
    ["new", undefined],
    ["learnt", "strong"],
  ]);
});
