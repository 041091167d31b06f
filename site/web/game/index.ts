import type { Player } from "../engine/index.ts";
import type { Opponent } from "../store/index.ts";
import { freshState, Game } from "./game.ts";

/** Runs a game from the position on the container's board. The container also holds a `.game-panel`. */
export function startGame(container: HTMLElement, { opponent, side }: { opponent: Opponent; side?: Player }): void {
  const game = new Game(container);
  // If the computer moves first, it waits until the reader has scrolled to the board.
  const ready = new Promise<void>((resolve) => {
    const observer = new IntersectionObserver((entries) => {
      if (!entries.some((entry) => entry.isIntersecting)) return;
      observer.disconnect();
      resolve();
    });
    observer.observe(game.board.root);
  });
  void game.start(freshState({ from: game.board.record, opponent, side: side ?? game.board.turn ?? "blue" }), {
    ready,
  });
}
