// In every op, `record` is the position before the line, and "you" is the player to move in it.

import { ask, type Player } from "../engine/index.ts";

/** The boxes that each side finishes with under best play. */
export interface Score {
  you: number;
  them: number;
}

/** The same by colour. */
export type Final = Record<Player, number>;

export interface Reason {
  key: string;
  args: Record<string, number>;
  pieces: Record<string, { kind: string; boxes: number }[]>;
  lesson: string;
  /** The boxes that it speaks of. */
  boxes: string[];
  /** A further sentence that backs it up. */
  detail?: Reason;
}

export interface Options {
  /** The boxes that the mover must finish with. */
  goal?: number;
  signal?: AbortSignal;
  /** Milliseconds after which to answer, proven or not. Without it, the search goes on until it has a proof. */
  patience?: number;
}

export interface Judgement {
  line: string;
  player: Player;
  proven: boolean;
  /** Whether the goal is still in reach or, with no goal, the line is a best one. True if not proven. */
  keeps: boolean;
  throwsWin: boolean;
  best: Score | null;
  after: Score | null;
  cost: number;
  better: string | null;
  reason: Reason;
}

export interface Hint {
  proven: boolean;
  idea: Reason;
  region: string[];
  line: string;
  reason: Reason;
  /** What the structure alone shows of the line. */
  shape: Reason;
  best: Score | null;
}

export interface Control {
  by: "count" | "nimstring" | "unsettled" | "over";
  player: Player | null;
  reason: Reason;
}

export interface Play {
  lines: string[];
  proven: boolean;
}

function prove<T>(op: string, args: Record<string, string>, { signal, goal, patience }: Options = {}): Promise<T> {
  const limits = { ...(goal !== undefined && { goal }), ...(patience !== undefined && { patience }) };
  return ask<T>(op, { ...args, ...limits }, { signal });
}

export const judge = (record: string, line: string, options?: Options) =>
  prove<Judgement>("judge", { record, line }, options);

export const hint = (record: string, options?: Options) => prove<Hint>("hint", { record }, options);

/** The mover's whole turn of best and most testing play. */
export const defend = (record: string, options?: Options) => prove<Play>("defend", { record }, options);

/** Best play by both sides to the end, with the final score. It has no lines if it is not proven. */
export const playout = (record: string, options?: Options) => prove<Play & Final>("playout", { record }, options);

export const control = (record: string, options?: Options) => prove<Control>("control", { record }, options);

/** The final score under best play, or null if it is not proven. */
export async function outcome(record: string, options?: Options): Promise<Final | null> {
  return (await prove<{ final: Final | null }>("outcome", { record }, options)).final;
}
