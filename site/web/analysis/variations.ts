import type { View } from "../engine/index.ts";

function sharedMoves(a: readonly string[], b: readonly string[]): number {
  const fork = a.findIndex((line, index) => line !== b[index]);
  return fork < 0 ? a.length : fork;
}

/** The lines of play tried from one start, each written out in full, and the place being looked at. */
export class Variations {
  constructor(
    readonly start: string,
    /** The first is the main line. */
    readonly branches: string[][],
    public branch = 0,
    public move = branches[0]?.length ?? 0,
  ) {}

  static of({ start, moves }: View): Variations {
    return new Variations(start, [moves.map(({ line }) => line)]);
  }

  /** Revives what was kept in the tab's history, if it leads to the record in the address. */
  static revive(state: unknown, record: string): Variations | undefined {
    const { start, branches, branch, move } = (state ?? {}) as Partial<Variations>;
    if (typeof start !== "string" || !Array.isArray(branches)) return undefined;
    const variations = new Variations(start, branches, branch, move);
    return variations.record() === record ? variations : undefined;
  }

  get lines(): string[] {
    return this.branches[this.branch] ?? [];
  }

  record(move = this.move): string {
    return move > 0 ? `${this.start}:${this.lines.slice(0, move).join(",")}` : this.start;
  }

  /** Follows a line that was tried before, and otherwise lengthens the branch or starts a new one. */
  play(line: string): void {
    const path = [...this.lines.slice(0, this.move), line];
    const follows = (lines: string[]) => sharedMoves(path, lines) === path.length;
    if (this.move === this.lines.length) this.lines.push(line);
    else if (!this.branches.some(follows)) this.branches.push(path);
    if (!follows(this.lines)) this.branch = this.branches.findIndex(follows);
    this.move++;
  }

  /** The move at which a variation leaves the branches before it. */
  fork(branch: number): number {
    const lines = this.branches[branch] ?? [];
    return 1 + Math.max(0, ...this.branches.slice(0, branch).map((earlier) => sharedMoves(lines, earlier)));
  }

  enter(branch: number): void {
    const left = this.lines;
    this.branch = branch;
    this.move = Math.min(this.lines.length, branch > 0 ? this.fork(branch) : sharedMoves(this.lines, left) + 1);
  }

  remove(branch: number): void {
    if (branch === this.branch) {
      this.move = Math.min(this.move, sharedMoves(this.lines, this.branches[0] ?? []));
      this.branch = 0;
    } else if (branch < this.branch) {
      this.branch--;
    }
    this.branches.splice(branch, 1);
  }
}
