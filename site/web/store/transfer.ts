// Progress as a file: export, import by merging, and reset.

import { t } from "../site.ts";
import { type Entry, faultyField, isObject, KINDS, type Kind, supersedes, VERSION } from "./format.ts";
import { list, read, removeAll, setAside, writeAll } from "./storage.ts";

const FORMAT = "doublecross-progress";

/** Browsers hold about 5 MB for a site, so a larger file is not one of ours. */
const MAX_MEGABYTES = 20;

export { removeAll as resetProgress };

export function countSetAside(): number {
  return Object.keys(setAside()).length;
}

export function exportProgress(): string {
  const entries = Object.fromEntries(KINDS.map((kind) => [kind, list(kind)]));
  return `${JSON.stringify({ format: FORMAT, version: VERSION, entries, setAside: setAside() }, null, 1)}\n`;
}

function parseFile(text: string): [Kind, Entry<Kind>][] {
  let file: unknown;
  try {
    file = JSON.parse(text);
  } catch {
    throw new Error(t(text.includes(FORMAT) ? "store.file.broken" : "store.file.foreign"));
  }
  if (!isObject(file) || file.format !== FORMAT) throw new Error(t("store.file.foreign"));
  if (typeof file.version === "number" && file.version > VERSION) {
    throw new Error(t("store.file.newer", { version: file.version, known: VERSION }));
  }
  const damaged = (place: string) => new Error(t("store.file.damaged", { place }));
  if (file.version !== VERSION) throw damaged("version");
  if (!isObject(file.entries)) throw damaged("entries");

  return Object.entries(file.entries).flatMap(([name, entries]) => {
    const kind = KINDS.find((known) => known === name);
    if (!kind || !Array.isArray(entries)) throw damaged(`entries.${name.slice(0, 40)}`);
    return entries.map((entry, index): [Kind, Entry<Kind>] => {
      const field = faultyField(kind, entry);
      if (field) throw damaged(`entries.${kind}[${index}].${field}`);
      return [kind, entry];
    });
  });
}

/**
 * Merges an exported file into the stored progress, and counts the entries
 * that were new. It throws an Error with the reason, and changes nothing, if
 * any part of the file is unsound or there is no room for all of it.
 */
export async function importProgress(file: Blob): Promise<number> {
  if (file.size > MAX_MEGABYTES << 20) throw new Error(t("store.file.large", { megabytes: MAX_MEGABYTES }));
  const news = parseFile(await file.text()).filter(([kind, entry]) => {
    const old = read(kind, entry.id);
    return !old || supersedes(kind, entry, old);
  });
  if (!writeAll(news)) throw new Error(t("store.file.unsaved"));
  return news.length;
}
