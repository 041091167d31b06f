// A puzzle on its board, as the trainer and the daily both show it. The markup
// is in templates/partials/puzzle.html.

import { Challenge, type Task } from "../challenge/index.ts";
import { other, warmUp } from "../engine/index.ts";
import { siteUrl, t } from "../site.ts";
import { type Effort, newId, saveAttempt, showSavingTrouble } from "../store/index.ts";
import { button, copyText, el, find, say } from "../ui/index.ts";
import type { Puzzle } from "./pack.ts";
import { isClean, isMiss } from "./skill.ts";
import { taskText, viewOfPuzzle } from "./task.ts";
import { gradeMeter, gradeName, lessonLinkFor, themeIdea, themeName } from "./words.ts";
import "./stage.css";

interface Options extends Omit<Task, "record" | "goal"> {
  /** Stands beside the grade's dots, in place of the grade's name. */
  label?: string;
}

export const fullUrl = (path: string) => new URL(siteUrl(path), location.href).href;

/** The page's hash as it was typed. */
export function hashText(): string {
  return new URLSearchParams(`hash=${location.hash.slice(1)}`).get("hash") ?? "";
}

export class Stage {
  private readonly challenge: Challenge;
  private readonly idea: HTMLElement;
  private readonly notice: HTMLElement;
  private readonly stamp = el("span", { class: "puzzle-stamp", "aria-hidden": "true" });
  private request = 0;

  constructor(private readonly root: HTMLElement) {
    this.challenge = new Challenge(root);
    this.idea = find(root, ".puzzle-idea");
    this.notice = find(root, ".puzzle-notice");
    this.challenge.stop();
    showSavingTrouble(find(root, ".puzzle-saving"));
  }

  /** Fetches a puzzle and hands it on, unless a later call overtakes it. A failure offers a retry. */
  async fetch<T>(load: () => Promise<T>, then: (loaded: T) => void): Promise<void> {
    const request = ++this.request;
    this.challenge.stop();
    this.tell();
    try {
      const loaded = await load();
      if (request === this.request) then(loaded);
    } catch {
      const retry = button(t("puzzles.reload"), () => this.fetch(load, then), { action: "reload" });
      if (request === this.request) this.tell(t("puzzles.unloaded"), retry);
    }
  }

  /** Shows a notice above the verdict, or with no words removes it. */
  tell(...words: (string | Node)[]): void {
    say(this.notice, "hint", ...words.flatMap((part) => [part, " "]));
    this.notice.hidden = words.length === 0;
  }

  /** Shows that there is no puzzle to play. */
  clear(why: string): void {
    this.root.dataset.puzzle = "";
    this.idea.hidden = true;
    find(this.root, ".puzzle-grade").replaceChildren();
    find(this.root, ".puzzle-task").textContent = why;
  }

  show(puzzle: Puzzle, options: Options): void {
    const { root, challenge } = this;
    const attempt = newId();
    const save = (effort: Effort, solved: boolean) =>
      saveAttempt(attempt, { ...effort, solved, puzzle: puzzle.id, grade: puzzle.grade, themes: puzzle.themes });

    root.dataset.puzzle = puzzle.id;
    find(root, ".puzzle-task").textContent = taskText(puzzle);
    const grade = puzzle.grade
      ? [gradeMeter(puzzle.grade), options.label ?? gradeName(puzzle.grade)]
      : [t("puzzles.own-game")];
    find(root, ".puzzle-grade").replaceChildren(...grade);
    this.idea.hidden = true;
    this.stamp.remove();
    if (options.finished && options.effort) this.conclude(puzzle, options.effort);

    challenge.board.names({ [puzzle.turn]: t("puzzles.you"), [other(puzzle.turn)]: t("puzzles.solver") });
    challenge.start({
      ...options,
      record: puzzle.setUp,
      goal: puzzle.goal,
      view: viewOfPuzzle(puzzle),
      onEffort: (effort) => {
        // A miss counts even if the learner then walks away.
        if (isMiss(effort)) save(effort, false);
        options.onEffort?.(effort);
      },
      onFinished: (effort) => {
        save(effort, !effort.shown);
        this.conclude(puzzle, effort);
        options.onFinished?.(effort);
      },
    });
    warmUp();
  }

  /** Brings the board back into view, after a choice made further down the page. */
  reveal(): void {
    if (this.root.getBoundingClientRect().top < 0) this.root.scrollIntoView();
  }

  private conclude(puzzle: Puzzle, effort: Effort): void {
    this.stamp.textContent = t(isClean(effort) ? "daily.sign.clean" : "daily.sign.solved");
    if (!effort.shown) this.challenge.board.root.append(this.stamp);
    this.nameTheIdea(puzzle);
  }

  private nameTheIdea(puzzle: Puzzle): void {
    const [theme] = puzzle.themes;
    const link = (path: string, text: string) => el("a", { class: "button quiet", href: siteUrl(path) }, text);
    const share = () => copyText(fullUrl(`puzzles/#${puzzle.id}`));
    const links = el(
      "p",
      { class: "buttons" },
      link(`analysis/#${puzzle.position}`, t("puzzles.analyse")),
      puzzle.grade > 0 && button(t("puzzles.copy-link"), share, { kind: "quiet", action: "copy-link" }),
    );
    const words = el("p", {}, theme && themeIdea(theme));
    const heading = el("h2", {}, theme ? t("puzzles.idea", { theme: themeName(theme) }) : t("puzzles.own-game"));
    this.idea.replaceChildren(heading, words, links);
    this.idea.hidden = false;
    if (!theme) return;
    lessonLinkFor(theme).then((lesson) => words.append(" ", lesson ?? ""));
  }
}
