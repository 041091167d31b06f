// Where each date's puzzle is kept. The service worker reads this too, so it must not need a page.

import { addDays, daysBetween } from "./dates.ts";

export interface Schedule {
  perFile: number;
  /** An era starts on a day counted from 1970, and cycles through its puzzles until the next one starts. */
  eras: { start: number; length: number }[];
}

const EPOCH = "1970-01-01";

/** The file of the pack that holds a date's puzzle, and its place in that file. */
export function placeOfDaily({ perFile, eras }: Schedule, date: string): { file: string; index: number } | undefined {
  const day = daysBetween(EPOCH, date);
  const number = Math.max(
    eras.findLastIndex((era) => era.start <= day),
    0,
  );
  const era = eras[number];
  if (!era?.length) return undefined;
  const place = (((day - era.start) % era.length) + era.length) % era.length;
  return { file: `daily/${number}-${Math.floor(place / perFile)}.json`, index: place % perFile };
}

export function firstDate({ eras }: Schedule): string {
  return addDays(EPOCH, eras[0]?.start ?? 0);
}
