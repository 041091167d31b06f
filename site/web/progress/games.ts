import { formatDate, localDate } from "../puzzles/dates.ts";
import { siteUrl, t } from "../site.ts";
import type { Entry, Game } from "../store/index.ts";
import { button, el } from "../ui/index.ts";

type Games = Entry<"game">[];

const LEVELS = ["easy", "normal", "hard"] as const;
const COLUMNS = ["alone", "takebacks", "helped"] as const;
const GAMES_AT_A_TIME = 6;

const columnOf = (game: Game) => (game.takebacks > 0 ? "takebacks" : game.helped ? "helped" : "alone");

export function showResults(body: HTMLElement, games: Games): void {
  const cell = (level: string, column: string) => {
    const played = games.filter((game) => game.opponent === level && columnOf(game) === column);
    const tally = { win: 0, draw: 0, loss: 0 };
    for (const game of played) tally[game.result]++;
    return el(
      "td",
      { "data-column": column, class: played.length === 0 && "muted" },
      el(played.length > 0 ? "b" : "span", { "aria-hidden": "true" }, t("progress.results.tally", tally)),
      el("span", { class: "visually-hidden" }, t("progress.results.spoken", tally)),
    );
  };
  const row = (level: string) =>
    el(
      "tr",
      { "data-level": level },
      el("th", { scope: "row" }, t(`level.${level}`)),
      ...COLUMNS.map((column) => cell(level, column)),
    );
  body.replaceChildren(...LEVELS.map(row));
}

function gameItem({ record, opponent, side, result, takebacks, helped, at }: Entry<"game">): HTMLElement {
  const pair = opponent === "human";
  const outcome = pair
    ? t(`progress.pair.${result}`)
    : t(`progress.game.${result}`, { opponent: t(`level.${opponent}`) });
  const facts = [
    record.split(/[:=]/)[0],
    formatDate(localDate(at), { day: "numeric", month: "short" }),
    takebacks > 0 && t("progress.game.takebacks", { count: takebacks }),
    helped && t("progress.game.helped"),
  ];
  const review = siteUrl(`review/${pair ? "" : `?side=${side}&level=${opponent}`}#${record}`);
  return el(
    "li",
    {},
    el("span", {}, el("b", {}, outcome), el("span", { class: "progress-note" }, facts.filter(Boolean).join(" · "))),
    el("a", { class: "button quiet", href: review }, t("progress.review")),
  );
}

export function showRecentGames(root: HTMLElement, games: Games, shown = GAMES_AT_A_TIME): void {
  if (games.length === 0) {
    const play = el("a", { class: "button", href: siteUrl("play/") }, t("progress.recent.start"));
    root.replaceChildren(el("p", {}, t("progress.recent.none")), play);
    return;
  }
  root.replaceChildren(el("ul", { class: "progress-list" }, ...games.slice(0, shown).map(gameItem)));
  if (games.length <= shown) return;
  const more = () => {
    showRecentGames(root, games, shown + GAMES_AT_A_TIME);
    root.querySelectorAll("a")[shown]?.focus();
  };
  root.append(button(t("progress.recent.more"), more, { action: "more" }));
}
