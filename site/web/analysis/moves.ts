// The list of variations, and the moves of the one being looked at.

import type { Move } from "../engine/index.ts";
import { t } from "../site.ts";
import { button, el, find, refill, setAttributes } from "../ui/index.ts";
import type { Variations } from "./variations.ts";

/** `moves` are those of the current branch. `onChange` is called once a button has changed `variations`. */
export function showMoves(variations: Variations, moves: Move[], onChange: () => void): void {
  const control = (id: string, label: string, current: boolean, act: () => void) => {
    const element = button(
      label,
      () => {
        act();
        onChange();
      },
      { action: id },
    );
    setAttributes(element, { "aria-current": current && "true" });
    return element;
  };

  const branches = variations.branches.map((lines, branch) => {
    const move = variations.fork(branch);
    const fork = { move, line: lines[move - 1] ?? "" };
    const label = branch > 0 ? t("analysis.moves.variation", fork) : t("analysis.moves.main");
    const enter = control(`branch-${branch}`, label, branch === variations.branch, () => variations.enter(branch));
    const remove = control(`remove-${branch}`, "×", false, () => variations.remove(branch));
    setAttributes(remove, { "aria-label": t("analysis.moves.remove", fork) });
    return el("li", {}, enter, branch > 0 && remove);
  });
  refill(find(document, "#analysis-variations"), branches.length > 1 ? branches : [], "data-action");

  const items = moves.map(({ line, player }, index) => {
    const jump = control(`move-${index + 1}`, line, index + 1 === variations.move, () => {
      variations.move = index + 1;
    });
    jump.prepend(el("small", {}, `${index + 1} ${t(`board.stamp.${player}`)} `));
    return el("li", { "data-player": player }, jump);
  });
  const list = find(document, "#analysis-moves");
  refill(list, items, "data-action");
  const current = list.querySelector<HTMLElement>("[aria-current]");
  list.scrollTop = current ? current.offsetTop - (list.clientHeight - current.offsetHeight) / 2 : 0;
}
