// The trainer: one puzzle after another, for practice, in a streak run, or from those missed.

import { t } from "../site.ts";
import { attempts, bestRun, newId, onChange, saveRun } from "../store/index.ts";
import { button, el, find } from "../ui/index.ts";
import { Chooser } from "./chooser.ts";
import { type Index, loadIndex, type Puzzle, puzzleById } from "./pack.ts";
import { countWaiting, duePuzzle, freshPuzzle, missedPuzzle, nearestGrade, noteShown } from "./pick.ts";
import { isClean, levelOf, STEPS_PER_GRADE } from "./skill.ts";
import { hashText, Stage } from "./stage.ts";
import "./trainer.css";

/** A streak run goes up a grade after this many puzzles. */
const RUN_PER_GRADE = 3;

const newRun = () => ({ id: newId(), length: 0, over: false, toBeat: bestRun() });

interface Turn {
  puzzle?: Puzzle;
  returning?: boolean;
  notice?: string;
}

export function startTrainer(root: HTMLElement): void {
  const stage = new Stage(root);
  stage.fetch(loadIndex, (index) => new Trainer(root, stage, index));
}

class Trainer {
  private readonly chooser: Chooser;
  private readonly nextButton = button(t("puzzles.next"), () => this.next(), { kind: "primary", action: "next" });
  private readonly skipButton = button(t("puzzles.skip"), () => this.next(), { kind: "quiet", action: "skip" });
  private run = newRun();
  private returning = false;

  constructor(
    private readonly root: HTMLElement,
    private readonly stage: Stage,
    private readonly index: Index,
  ) {
    this.chooser = new Chooser(find(root, "form", HTMLFormElement), index, () => {
      this.run = newRun();
      this.next();
    });
    addEventListener("hashchange", () => {
      const id = hashText();
      if (id) this.openLink(id);
    });
    onChange(() => this.showStanding());
    const id = hashText();
    if (id) this.openLink(id);
    else this.next(this.chooser.filters.widened && index.slices.length > 0 ? t("puzzles.widened") : undefined);
  }

  private openLink(id: string): void {
    this.chooser.choose("practice");
    this.load(async () => {
      const puzzle = await puzzleById(id.toLowerCase());
      return puzzle ? { puzzle } : { ...(await this.pick()), notice: t("puzzles.unknown", { id: id.slice(0, 24) }) };
    });
  }

  private next(notice?: string): void {
    if (this.run.over) this.run = newRun();
    this.load(async () => ({ ...(await this.pick()), notice }));
  }

  private load(choose: () => Promise<Turn>): void {
    this.stage.fetch(choose, (turn) => this.show(turn));
  }

  private async pick(): Promise<Turn> {
    const { mode } = this.chooser;
    const { filter } = this.chooser.filters;
    if (mode === "missed") return { puzzle: await missedPuzzle(), returning: true };
    if (mode === "run") {
      const grade = nearestGrade(this.index, {}, 1 + Math.floor(this.run.length / RUN_PER_GRADE));
      return { puzzle: await freshPuzzle(this.index, { grade }) };
    }
    // Old puzzles never come two in a row, so a long queue does not crowd out new ones.
    const due = this.returning ? undefined : await duePuzzle(filter);
    if (due) return { puzzle: due, returning: true };
    const grade = nearestGrade(this.index, filter, levelOf(attempts()).grade);
    return { puzzle: await freshPuzzle(this.index, { ...filter, grade }) };
  }

  private show({ puzzle, returning = false, notice }: Turn): void {
    const { mode } = this.chooser;
    const link = mode === "practice" && puzzle?.grade ? `#${puzzle.id}` : "";
    history.replaceState(null, "", location.pathname + this.chooser.query() + link);
    this.returning = returning;
    this.showStanding();
    this.stage.reveal();
    if (notice) this.stage.tell(notice);
    if (!puzzle) {
      this.stage.clear(t(mode === "missed" ? "puzzles.none-missed" : "puzzles.none"));
      return;
    }
    noteShown(puzzle);
    this.nextButton.textContent = t("puzzles.next");
    const opening = returning ? t(puzzle.grade ? "puzzles.returning" : "puzzles.returning.game") : undefined;
    const onward = [this.nextButton];
    if (mode !== "run") {
      this.stage.show(puzzle, { opening, onward, meanwhile: [this.skipButton] });
      return;
    }
    this.stage.show(puzzle, {
      opening: t("puzzles.run.opening", { number: this.run.length + 1 }),
      onward,
      unaided: true,
      onEffort: () => this.endRun(),
      onFinished: (effort) => {
        if (!isClean(effort)) return this.endRun();
        saveRun(this.run.id, ++this.run.length);
      },
    });
  }

  private endRun(): void {
    this.run.over = true;
    this.nextButton.textContent = t("puzzles.run.again");
    this.showStanding();
    this.stage.announce(find(this.root, ".puzzle-standing").textContent ?? "");
  }

  private showStanding(): void {
    const waiting = countWaiting();
    find(this.root, ".trainer-waiting").textContent = waiting > 0 ? ` (${waiting})` : "";
    const { grade, steps } = levelOf(attempts());
    const { length, over, toBeat } = this.run;
    const run = !over ? "standing" : length > toBeat ? "record" : "over";
    const standing = {
      practice: [
        el("span", {}, t("puzzles.level", { grade })),
        el("progress", { value: steps, max: STEPS_PER_GRADE, "aria-hidden": "true" }),
      ],
      run: [t(`puzzles.run.${run}`, { length, best: bestRun() })],
      missed: [t("puzzles.waiting", { count: waiting })],
    };
    find(this.root, ".puzzle-standing").replaceChildren(...standing[this.chooser.mode]);
  }
}
