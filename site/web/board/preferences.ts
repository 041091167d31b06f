// The settings that every board follows.

import { saveSetting, setting } from "../store/index.ts";

export const preferences = {
  get sound(): boolean {
    return setting("sound", true);
  },
  set sound(on: boolean) {
    saveSetting("sound", on);
  },
  /** The first tap previews a line and the second draws it. */
  get confirmsTaps(): boolean {
    return setting("confirm-taps", false);
  },
  set confirmsTaps(on: boolean) {
    saveSetting("confirm-taps", on);
  },
};
