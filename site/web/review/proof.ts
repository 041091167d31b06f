// What has been proven about a game. Moves count from 1; finals[n] is the outcome after move n.

import { type Final, type Judgement, judge, outcome } from "../coach/index.ts";
import { other, type Player, recordUntil, type View } from "../engine/index.ts";

export interface Mistake {
  move: number;
  line: string;
  player: Player;
  cost: number;
  /** Whether it turned a win into less, or a draw into a loss. */
  changesResult: boolean;
  /** The boxes to ask for in a retry: enough for the result that was lost, or else all that best play gets. */
  goal: number;
  aim: "win" | "draw" | "boxes";
}

export const marginFor = (player: Player, final: Final): number => final[player] - final[other(player)];

export class Proof {
  readonly finals: (Final | undefined)[] = [];
  readonly judgements = new Map<number, Judgement>();
  /** The earliest position that is proven and, if a mistake follows it, explained. */
  private frontier: number;

  constructor(readonly game: View) {
    this.frontier = this.moves + 1;
  }

  get moves(): number {
    return this.game.moves.length;
  }

  /** How many moves, counting back from the last, are proven. */
  get proven(): number {
    return Math.max(0, this.moves - this.frontier);
  }

  isProven(move: number): boolean {
    return move > this.frontier;
  }

  /** Works backwards. It gives false at a position that it cannot prove with this patience. */
  async extend(patience: number | undefined, signal: AbortSignal, onProgress: () => void): Promise<boolean> {
    for (let before = this.frontier - 1; before >= 0; before--) {
      const final = await outcome(recordUntil(this.game, before), { patience, signal });
      if (!final) return false;
      this.finals[before] = final;
      if (this.mistakeAt(before + 1)) await this.explain(before + 1, signal);
      this.frontier = before;
      onProgress();
    }
    return true;
  }

  /** Judges a move. One that is not proven gets a glance, and so only what its structure shows. */
  async explain(move: number, signal: AbortSignal): Promise<Judgement> {
    const known = this.judgements.get(move);
    if (known) return known;
    const line = this.game.moves[move - 1]?.line ?? "";
    const patience = this.finals[move - 1] ? undefined : 0;
    const judgement = await judge(recordUntil(this.game, move - 1), line, { patience, signal });
    if (judgement.proven) this.judgements.set(move, judgement);
    return judgement;
  }

  mistakeAt(move: number): Mistake | undefined {
    const [before, after, played] = [this.finals[move - 1], this.finals[move], this.game.moves[move - 1]];
    if (!before || !after || !played) return undefined;
    const { line, player } = played;
    const cost = before[player] - after[player];
    if (cost === 0) return undefined;
    const had = Math.sign(marginFor(player, before));
    const changesResult = had !== Math.sign(marginFor(player, after));
    const aim = !changesResult ? "boxes" : had > 0 ? "win" : "draw";
    const goal = aim === "win" ? Math.floor(this.game.boxes / 2) + 1 : before[player];
    return { move, line, player, cost, changesResult, goal, aim };
  }

  mistakes(): Mistake[] {
    return this.game.moves.flatMap((_, index) => (this.isProven(index + 1) && this.mistakeAt(index + 1)) || []);
  }

  /** The last move that changed the result. Working backwards finds it first, so it never moves. */
  turningPoint(): Mistake | undefined {
    return this.mistakes().findLast((mistake) => mistake.changesResult);
  }
}
