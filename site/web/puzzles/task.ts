import { sizeOf, type View, viewOf } from "../engine/index.ts";
import { t } from "../site.ts";
import type { Mistake } from "../store/index.ts";
import type { Puzzle } from "./pack.ts";

function boxesOf(puzzle: Puzzle): number {
  return sizeOf(puzzle.position)
    .split("x")
    .reduce((product, side) => product * Number(side), 1);
}

export function taskText(puzzle: Puzzle): string {
  const { goal } = puzzle;
  const boxes = boxesOf(puzzle);
  const aim = goal === Math.floor(boxes / 2) + 1 ? "win" : goal * 2 === boxes ? "draw" : "reach";
  return t(`puzzles.task.${aim}`, { player: t(`board.${puzzle.turn}`), goal, boxes });
}

/** Gives enough of a view to show a puzzle, and take a first line, before the engine has loaded. */
export function viewOfPuzzle(puzzle: Puzzle): View {
  const { setUp, owners, turn } = puzzle;
  const score = { blue: 0, red: 0 };
  for (const owner of Object.values(owners)) score[owner]++;
  const drawn = setUp.match(/([a-z]\d+){2}/g) ?? [];
  const board = {
    size: sizeOf(puzzle.position),
    boxes: boxesOf(puzzle),
    drawn,
    owners,
    score,
    turn,
    over: false,
    winner: null,
  };
  return { ...board, record: setUp, start: setUp, setUp, moves: [], safe: [], captures: [], chains: [] };
}

/** Makes a puzzle, with no grade, of a mistake from a reviewed game. */
export async function puzzleOfMistake({ record, goal }: Mistake): Promise<Puzzle> {
  const { setUp, owners, turn } = await viewOf(record);
  return { id: record, position: record, grade: 0, themes: [], goal, answers: [], setUp, owners, turn };
}
