// The addresses of the pages that take a record after their #.

import { siteUrl } from "../site.ts";

export function recordUrl(page: "analysis" | "review" | "play", record: string, query: Record<string, string> = {}) {
  const search = new URLSearchParams(query).toString();
  return `${siteUrl(`${page}/`)}${search && `?${search}`}#${record}`;
}

/** What follows the # of a link. A broken escape is left as it is, for the parser to point at. */
export function recordIn(link: string): string {
  const text = link.includes("#") ? link.slice(link.indexOf("#") + 1) : "";
  try {
    return decodeURIComponent(text);
  } catch {
    return text;
  }
}

/** Reports a new record in the address, which loads no new page. A jump within the page, as by the skip link, leaves the address as it was. */
export function onNewRecord(listener: () => void): void {
  addEventListener("hashchange", ({ oldURL }) => {
    if (document.getElementById(location.hash.slice(1))) history.replaceState(null, "", oldURL);
    else listener();
  });
}
