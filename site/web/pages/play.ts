// The play page: a game that is set up by a form or a link, and that a reload resumes.

import "../game/play.css";
import { onNewRecord } from "../coach/address.ts";
import { viewOf } from "../engine/index.ts";
import { freshState, Game, type State, sizeOf, type Terms } from "../game/game.ts";
import { helpSwitches } from "../game/help.ts";
import { linkedGame } from "../game/link.ts";
import { Setup } from "../game/setup.ts";
import { t } from "../site.ts";
import {
  clearUnfinishedGame,
  saveSetting,
  saveUnfinishedGame,
  setAsideUnfinishedGame,
  setting,
  showSavingTrouble,
  unfinishedGame,
} from "../store/index.ts";
import { button, find, say } from "../ui/index.ts";

const notice = find(document, ".play-notice");
const setup = new Setup(find(document, ".setup", HTMLFormElement), () => {
  replaceGame(setup.terms());
  game.board.root.scrollIntoView({ block: "nearest" });
});
const game = new Game(find(document, ".stage"), {
  drag: true,
  onChange: remember,
  onRestart: () => replaceGame(gamesBegun > 0 ? game.state : setup.terms()),
  onRematch: () => {
    const { from } = game.state;
    void begin(freshState(from === sizeOf(from) ? { ...setup.terms(), from } : game.state));
  },
});

/** The record that this tab last saved, so that it never clears another tab's game. */
let saved: string | undefined;
/** The game that one tap has just replaced, which stays on offer until the new one is under way. */
let replaced: State | undefined;

let gamesBegun = 0;

function remember({ from, ...state }: State, over: boolean): void {
  if ((game.hasMoved || state.takebacks > 0) && !over) {
    saveUnfinishedGame(state);
    if (savedStart() !== from) saveSetting("game-start", from);
    saved = state.record;
  } else {
    forget();
  }
  if (game.hasMoved) {
    replaced = undefined;
    say(notice, "plain");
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

function begin(state: State): Promise<void> {
  gamesBegun++;
  saved = undefined;
  setup.follow(sizeOf(state.record), state.opponent);
  return game.start(state);
}

function replaceGame(terms: Terms): void {
  const old = game.hasMoved && game.board.turn ? game.state : (replaced ?? savedGame());
  forget();
  history.replaceState(null, "", location.pathname);
  void begin(freshState(terms));
  offerBack(old);
}

async function resume(state: State): Promise<void> {
  try {
    if (!setup.isSize(sizeOf(state.record))) await viewOf(state.record);
    await begin(state);
  } catch (error) {
    setAsideUnfinishedGame();
    void begin(freshState(setup.terms()));
    complain("play.bad-save", error);
  }
}

function complain(key: string, error: unknown): void {
  say(notice, "bad", t(key, { cause: error instanceof Error ? error.message : String(error) }));
}

function offerBack(old: State | undefined): void {
  replaced = old;
  say(notice, "plain", old && button(t("play.back"), () => resume(old), { kind: "quiet", action: "back" }));
}

async function open(): Promise<void> {
  const before = gamesBegun;
  if (before === 0) {
    game.board.locked = true;
    game.panel.say("plain", t("game.loading"));
  }
  const link = await linkedGame(setup).then(
    (state) => ({ state, error: undefined }),
    (error: unknown) => ({ state: undefined, error }),
  );
  // The visitor has chosen another game while the engine loaded.
  if (gamesBegun !== before) return;
  const old = savedGame();
  if (link.state) {
    offerBack(old);
    await begin(link.state);
  } else if (before === 0) {
    await (old ? resume(old) : begin(freshState(setup.terms())));
  }
  if (link.error) complain("play.bad-link", link.error);
}

find(document, ".play-help").replaceChildren(helpSwitches());
showSavingTrouble(find(document, ".saving"));
onNewRecord(open);
game.board.wake();
void open();
