import { t } from "../site.ts";
import { type Child, el, openDialog, toggle } from "../ui/index.ts";
import { preferences } from "./preferences.ts";
import { prepareSound } from "./sound.ts";

/** Opens the menu that every board has, after whatever its page adds. */
export function openMenu(extra: Child[]): HTMLDialogElement {
  const keys = ["arrows", "draw", "menu"].flatMap((key) => [
    el("dt", {}, el("kbd", {}, t(`board.keys.${key}`))),
    el("dd", {}, t(`board.keys.${key}.does`)),
  ]);
  return openDialog(
    t("board.menu"),
    ...extra,
    el(
      "fieldset",
      { class: "switches" },
      el("legend", {}, t("board.settings")),
      toggle("sound", t("board.sound"), preferences.sound, (on) => {
        preferences.sound = on;
        prepareSound();
      }),
      toggle("confirm-taps", t("board.confirm-taps"), preferences.confirmsTaps, (on) => {
        preferences.confirmsTaps = on;
      }),
    ),
    el("dl", { class: "keys" }, ...keys),
  );
}
