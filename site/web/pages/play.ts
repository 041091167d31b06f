// The play page: a game that is set up by a form or a link, and that a reload resumes.

import "../game/play.css";
import { viewOf, warmUp } from "../engine/index.ts";
import { freshState, Game, type State, sizeOf } from "../game/game.ts";
import { helpSwitches } from "../game/help.ts";
import { OPPONENTS, Setup } from "../game/setup.ts";
import { t } from "../site.ts";
import {
  clearUnfinishedGame,
  saveSetting,
  saveUnfinishedGame,
  setting,
  showSavingTrouble,
  unfinishedGame,
} from "../store/index.ts";
import { button, find, say } from "../ui/index.ts";

const notice = find(document, ".play-notice");
const setup = new Setup(find(document, ".setup", HTMLFormElement), () => {
  replaceGame(freshState(setup.terms()));
  game.board.root.scrollIntoView({ block: "nearest" });
});
const game = new Game(find(document, ".stage"), {
  drag: true,
  onChange: remember,
  onRestart: () => replaceGame(freshState(game.state)),
  onRematch: () => {
    const { from } = game.state;
    begin(freshState(from === sizeOf(from) ? { ...setup.terms(), from } : game.state));
  },
});

/** The record that this tab last saved, so that it never clears another tab's game. */
let saved: string | undefined;
/** The game that one tap has just replaced, which stays on offer until the new one is under way. */
let replaced: State | undefined;

/** The record that the page opened on. A complaint about a link stays until the next line. */
let opened: string | undefined;

function remember({ from, ...state }: State, over: boolean): void {
  if (game.hasMoved && !over) {
    saveUnfinishedGame(state);
    if (savedStart() !== from) saveSetting("game-start", from);
    saved = state.record;
  } else {
    forget();
  }
  if (game.hasMoved) {
    replaced = undefined;
    if (notice.querySelector("button") || state.record !== opened) say(notice, "plain");
    // From here on, a reload should resume the game and not follow the link again.
    if (location.hash || location.search) history.replaceState(null, "", location.pathname);
  }
}

function forget(): void {
  if (saved !== undefined && unfinishedGame()?.record === saved) clearUnfinishedGame();
  saved = undefined;
}

const savedStart = () => setting("game-start", "");

function savedGame(): State | undefined {
  const stored = unfinishedGame();
  if (!stored) return undefined;
  const { record, opponent, side, takebacks, helped } = stored;
  const from = savedStart() && record.startsWith(savedStart()) ? savedStart() : (record.split(":")[0] ?? "");
  return { from, record, opponent, side, takebacks, helped };
}

function begin(state: State): void {
  setup.follow(sizeOf(state.record), state.opponent);
  void game.start(state);
}

function replaceGame(state: State, old = game.hasMoved && game.board.turn ? game.state : replaced): void {
  forget();
  history.replaceState(null, "", location.pathname);
  begin(state);
  offerBack(old);
}

function offerBack(old: State | undefined): void {
  replaced = old;
  say(notice, "plain", old && button(t("play.back"), () => begin(old), { kind: "quiet", action: "back" }));
}

/** Reads the address: `#RECORD` plays on from a position, and `?level=` and `?side=` say how. */
async function linkedGame(): Promise<State | undefined> {
  const query = new URLSearchParams(location.search);
  const level = OPPONENTS.find((opponent) => opponent === query.get("level"));
  const record = linkedRecord();
  if (!record && !level) return undefined;
  const terms = setup.terms();
  const opponent = level ?? terms.opponent;
  const view = record && !setup.isSize(record) ? await viewOf(record) : undefined;
  const asked = (["blue", "red"] as const).find((side) => side === query.get("side"));
  const side = opponent === "human" ? "blue" : (asked ?? view?.turn ?? "blue");
  return freshState({ from: view?.record ?? (record || terms.from), opponent, side });
}

function linkedRecord(): string {
  const text = location.hash.slice(1);
  try {
    return document.getElementById(text) ? "" : decodeURIComponent(text);
  } catch {
    return text;
  }
}

async function open(): Promise<void> {
  const complain = (key: string) => (error: Error) => void say(notice, "bad", t(key, { cause: error.message }));
  game.board.locked = true;
  game.panel.say("plain", t("game.loading"));
  const linked = await linkedGame().catch(complain("play.bad-link"));
  let old = savedGame();
  if (old && !linked && setup.isSize(sizeOf(old.record))) await game.board.clear(sizeOf(old.record));
  if (old && !(await viewOf(old.record).catch(complain("play.bad-save")))) old = undefined;
  opened = old?.record;
  begin(linked ?? old ?? freshState(setup.terms()));
  if (linked) offerBack(old);
}

find(document, ".play-help").replaceChildren(helpSwitches());
showSavingTrouble(find(document, ".saving"));
addEventListener("hashchange", () => linkedRecord() && open());
warmUp();
void open();
