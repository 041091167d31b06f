import type { Final } from "../coach/index.ts";
import { type AskOptions, ask, type Player } from "../engine/index.ts";

/** What is proven so far. The position's own value comes first, and then the lines one by one. */
export interface LineValues {
  proven: boolean;
  value: number | null;
  final: Final | null;
  /** A line holds if it keeps the win or, where there is none, the draw. */
  lines: Record<string, { value: number; best: boolean; holds: boolean }>;
}

export interface Theory {
  /** Null unless only long chains and loops are left. */
  endgame: Record<"boxes" | "chainCost" | "loopCost" | "bonus" | "controlled" | "exact", number> | null;
  /** Null if there is a box to take, or the search is out of reach. */
  nimstring: { nimber: number; winner: Player; regions: { boxes: string[]; nimber: number }[] } | null;
}

export const lineValues = (record: string, patience: number | undefined, options: AskOptions<LineValues>) =>
  ask<LineValues, LineValues>("lines", { record, patience }, options);

export const theory = (record: string, signal: AbortSignal) => ask<Theory>("theory", { record }, { signal });

/** Gives the set-up after a line is drawn or rubbed out, a box changes its owner, or the turn is set. */
export const edit = (record: string, change: { line?: string; box?: string; turn?: string }) =>
  ask<string>("edit", { record, ...change });

export const readPicture = (text: string, turn: string) => ask<string>("picture", { text, turn });
