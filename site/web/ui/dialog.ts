import { t } from "../site.ts";
import { button, type Child, el } from "./dom.ts";

/** Shows a modal dialog, which is removed once it is closed. */
export function openDialog(title: string, ...content: Child[]): HTMLDialogElement {
  const close = button(t("ui.close"), () => dialog.close(), { kind: "quiet", action: "close" });
  const body = el("div", { class: "dialog-body" }, el("header", {}, el("h2", {}, title), close), ...content);
  const dialog = el("dialog", { class: "dialog", "aria-label": title }, body);
  dialog.addEventListener("close", () => dialog.remove());
  // The body fills the dialog, so only the backdrop is the dialog itself.
  dialog.addEventListener("click", (event) => {
    if (event.target === dialog) dialog.close();
  });
  document.body.append(dialog);
  dialog.showModal();
  return dialog;
}

export function confirmDialog(title: string, text: string, yesLabel: string): Promise<boolean> {
  const yes = button(yesLabel, () => dialog.close("yes"), { kind: "primary", action: "confirm" });
  const no = button(t("ui.cancel"), () => dialog.close(), { action: "cancel" });
  const dialog = openDialog(title, el("p", {}, text), el("div", { class: "buttons" }, yes, no));
  return new Promise((resolve) => dialog.addEventListener("close", () => resolve(dialog.returnValue === "yes")));
}

/** Shows a short note for a few seconds. */
export function toast(text: string): void {
  document.querySelector(".toast")?.remove();
  const note = el("p", { class: "toast", role: "status" });
  (document.querySelector("dialog[open]") ?? document.body).append(note);
  // A screen reader speaks what changes in a live region, not what arrives with it.
  setTimeout(() => note.append(text), 50);
  setTimeout(() => note.remove(), 3000);
}

/** Copies text and says so. Where the clipboard is refused, it shows the text to copy by hand, and gives false. */
export async function copyText(text: string): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(text);
    toast(t("ui.copied"));
    return true;
  } catch {
    const area = el("textarea", { readonly: true, rows: 6 }, text);
    openDialog(t("ui.copy"), el("label", { class: "field" }, t("ui.copy-by-hand"), area));
    area.focus();
    area.select();
    return false;
  }
}
