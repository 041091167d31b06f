// The class link's page: a set solved on screen, and a result to hand in.

import type { Puzzle } from "../puzzles/pack.ts";
import { resultText } from "../puzzles/result.ts";
import { isClean } from "../puzzles/skill.ts";
import { Stage } from "../puzzles/stage.ts";
import { siteUrl, t } from "../site.ts";
import { attempts, type Effort, saveSetting, setting } from "../store/index.ts";
import { button, confirmDialog, copyText, el, find, setAttributes } from "../ui/index.ts";
import { classLink, idsOf, linkedSet, type PuzzleSet, titleOf } from "./set.ts";
import "./pupil.css";

interface Go {
  effort: Effort;
  finished: boolean;
}

const outcomeOf = (effort: Effort) => (effort.shown ? "shown" : isClean(effort) ? "clean" : "solved");

export class Pupil {
  private readonly stage: Stage;
  private set: PuzzleSet = { title: "", puzzles: [] };
  private place = 0;

  constructor(private readonly root: HTMLElement) {
    this.stage = new Stage(root);
    find(root, "[data-action=copy-result]").addEventListener("click", () => copyText(this.resultToCopy()));
    find(root, "[data-action=start-again]").addEventListener("click", async () => {
      if (await confirmDialog(t("worksheet.again"), t("worksheet.again.warning"), t("worksheet.again")))
        this.startAgain();
    });
    this.stage.fetch(linkedSet, ({ missing, ...set }) => this.open(set, missing));
  }

  /** The setting that holds when this set was begun. Earlier goes at its puzzles do not count. */
  private get beginning(): string {
    return `worksheet-${idsOf(this.set)}`;
  }

  private open(set: PuzzleSet, missing: number): void {
    this.set = set;
    find(this.root, "h1").textContent = titleOf(set);
    if (set.puzzles.length === 0) {
      this.stage.clear(t("worksheet.empty"));
      this.stage.tell(el("a", { href: siteUrl("worksheet/") }, t("worksheet.title")));
      return;
    }
    if (setting(this.beginning, 0) === 0) saveSetting(this.beginning, Date.now());
    const steps = set.puzzles.map((_, place) => button("", () => this.visit(place)));
    find(this.root, ".pupil-steps").replaceChildren(...steps);
    find(this.root, ".pupil-card").hidden = false;
    this.show(this.nextUnfinished(-1) ?? 0);
    if (missing > 0) this.stage.tell(t("worksheet.missing", { count: missing }));
  }

  private startAgain(): void {
    saveSetting(this.beginning, Math.max(Date.now(), (attempts().at(-1)?.at ?? 0) + 1));
    find(this.root, "[name=pupil]", HTMLInputElement).value = "";
    this.visit(0);
  }

  /** How each puzzle has gone. Its first finish stands, and until then its slips add up across visits. */
  private goes(): (Go | undefined)[] {
    const begun = setting(this.beginning, 0);
    const since = attempts().filter(({ at }) => at >= begun);
    return this.set.puzzles.map((puzzle) => {
      const own = since.filter((attempt) => attempt.puzzle === puzzle.id);
      const finish = own.find(({ solved, shown }) => solved || shown);
      const attempt = finish ?? own.at(-1);
      if (!attempt) return undefined;
      return {
        effort: { slips: attempt.slips, hints: attempt.hints, shown: attempt.shown },
        finished: Boolean(finish),
      };
    });
  }

  private nextUnfinished(after: number): number | undefined {
    const open = this.goes().flatMap((go, place) => (go?.finished ? [] : [place]));
    return open.find((place) => place > after) ?? open[0];
  }

  private visit(place: number): void {
    this.stage.tell();
    this.show(place);
    this.stage.reveal();
  }

  private show(place: number): void {
    this.place = place;
    const goes = this.goes();
    const last = goes.every((go, other) => other === place || go?.finished);
    const onward = () => {
      const next = this.nextUnfinished(place);
      if (next === undefined) find(this.root, "[name=pupil]").focus();
      else this.visit(next);
    };
    this.stage.show(this.set.puzzles[place] as Puzzle, {
      ...goes[place],
      label: t("worksheet.place", { number: place + 1, count: goes.length }),
      onward: [button(t(last ? "worksheet.hand-in" : "puzzles.next"), onward, { kind: "primary", action: "next" })],
      onFinished: () => this.showProgress(),
    });
    this.showProgress();
  }

  private showProgress(): void {
    const goes = this.goes();
    this.root.querySelectorAll(".pupil-steps button").forEach((step, place) => {
      const go = goes[place];
      const outcome = go?.finished ? outcomeOf(go.effort) : undefined;
      step.replaceChildren(String(place + 1), el("small", {}, outcome && t(`daily.sign.${outcome}`)));
      setAttributes(step, {
        "data-outcome": outcome,
        "aria-current": place === this.place && "step",
        "aria-label": this.lineFor(go, place),
      });
    });
    find(this.root, ".pupil-tally").textContent = this.tally(goes);
    find(this.root, "[data-action=copy-result]").classList.toggle("primary", this.nextUnfinished(-1) === undefined);
  }

  private lineFor(go: Go | undefined, place: number): string {
    return `${place + 1}. ${go?.finished ? resultText(go.effort) : t("worksheet.unfinished")}`;
  }

  private tally(goes: (Go | undefined)[]): string {
    const solved = goes.flatMap((go) => (go?.finished && !go.effort.shown ? [go.effort] : []));
    return t("worksheet.tally", { solved: solved.length, total: goes.length, clean: solved.filter(isClean).length });
  }

  private resultToCopy(): string {
    const goes = this.goes();
    const name = find(this.root, "[name=pupil]", HTMLInputElement).value.trim();
    const lines = goes.map((go, place) => this.lineFor(go, place));
    return [titleOf(this.set), name, this.tally(goes), ...lines, classLink(this.set)].filter(Boolean).join("\n");
  }
}
