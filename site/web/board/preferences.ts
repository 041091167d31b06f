// The switches that every board and game follows.

import { t } from "../site.ts";
import { onChange, saveSetting, setting } from "../store/index.ts";
import { el, toggle } from "../ui/index.ts";

export type Preference =
  "sound" | "confirm-taps" | "coordinates" | "show-safe" | "show-chains" | "show-count" | "coach";

export function prefers(name: Preference): boolean {
  return setting(name, name === "sound");
}

/** Makes a titled group of switches. */
export function switches(title: string, names: readonly Preference[]): HTMLElement {
  const rows = names.map((name) => toggle(name, t(`setting.${name}`), prefers(name), (on) => saveSetting(name, on)));
  return el("fieldset", { class: "switches", "data-preferences": true }, el("legend", {}, title), ...rows);
}

// A switch can be on the page, in the menu and in another tab all at once.
onChange(() => {
  for (const input of document.querySelectorAll<HTMLInputElement>("[data-preferences] input")) {
    input.checked = prefers(input.name as Preference);
  }
});
