// A page of blank boards, for playing with pencils.

import { Board, newBoardRoot } from "../board/index.ts";
import { t } from "../site.ts";
import { el, find } from "../ui/index.ts";
import { blanks } from "./paper.ts";

async function grid(size: string): Promise<HTMLElement> {
  const board = new Board(newBoardRoot());
  board.layer("score", false);
  await board.clear(size);
  return el("figure", {}, board.root, blanks(t("worksheet.grids.first"), t("worksheet.grids.second")));
}

export function startGrids(root: HTMLElement): void {
  const form = find(root, "form", HTMLFormElement);
  const figures = find(root, ".paper-figures");
  let request = 0;
  const show = async () => {
    const own = ++request;
    const choice = new FormData(form);
    const length = Number(choice.get("count"));
    const grids = await Promise.all(Array.from({ length }, () => grid(String(choice.get("size")))));
    if (own !== request) return;
    figures.dataset.count = String(length);
    figures.replaceChildren(...grids);
  };
  form.addEventListener("change", show);
  find(root, "[data-action=print]").addEventListener("click", () => print());
  show();
}
