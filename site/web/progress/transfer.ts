import { today } from "../puzzles/dates.ts";
import { t } from "../site.ts";
import { onChange } from "../store/index.ts";
import { countSetAside, exportProgress, importProgress, resetProgress } from "../store/transfer.ts";
import { confirmDialog, el, find, say } from "../ui/index.ts";

/** Brings the buttons for export, import and reset to life. */
export function offerTransfer(root: HTMLElement): void {
  const verdict = find(root, ".verdict");
  const picker = find(root, "input[type=file]", HTMLInputElement);
  const on = (action: string, act: () => unknown) =>
    find(root, `[data-action=${action}]`).addEventListener("click", act);

  on("export", () => {
    const name = `doublecross-progress-${today()}.json`;
    const href = URL.createObjectURL(new Blob([exportProgress()], { type: "application/json" }));
    el("a", { href, download: name }).click();
    say(verdict, "good", t("progress.exported", { name }));
  });

  on("import", () => picker.click());
  picker.addEventListener("change", async () => {
    const file = picker.files?.[0];
    if (!file) return;
    try {
      const count = await importProgress(file);
      say(verdict, "good", t(count > 0 ? "progress.imported" : "progress.imported-nothing", { count }));
    } catch (error) {
      say(verdict, "bad", t("progress.refused", { reason: error instanceof Error ? error.message : String(error) }));
    }
    // Otherwise choosing the same file again would not count as a change.
    picker.value = "";
  });

  on("reset", async () => {
    if (!(await confirmDialog(t("progress.reset.title"), t("progress.reset.text"), t("progress.reset.yes")))) return;
    resetProgress();
    say(verdict, "good", t("progress.reset.done"));
  });

  const showSetAside = () => {
    const note = find(root, ".progress-aside");
    const count = countSetAside();
    note.hidden = count === 0;
    note.textContent = t("progress.aside", { count });
  };
  showSetAside();
  onChange(showSetAside);
}
