// A date is "YYYY-MM-DD" on the visitor's own calendar. Sums on dates are done
// in UTC, where every day has 24 hours, so daylight saving cannot upset them.

const DAY = 86_400_000;

const inUtc = (date: string) => new Date(`${date}T00:00Z`);
const fromUtc = (time: number) => new Date(time).toISOString().slice(0, 10);

export function localDate(time: number): string {
  const moment = new Date(time);
  return fromUtc(Date.UTC(moment.getFullYear(), moment.getMonth(), moment.getDate()));
}

export const today = () => localDate(Date.now());

export function addDays(date: string, days: number): string {
  return fromUtc(inUtc(date).getTime() + days * DAY);
}

export function daysBetween(from: string, to: string): number {
  return (inUtc(to).getTime() - inUtc(from).getTime()) / DAY;
}

/** 0 for Monday, up to 6 for Sunday. */
export function weekday(date: string): number {
  return (inUtc(date).getUTCDay() + 6) % 7;
}

/** The first day of the month that lies a number of months from a date's. */
export function monthStart(date: string, months = 0): string {
  const first = inUtc(date);
  return fromUtc(first.setUTCMonth(first.getUTCMonth() + months, 1));
}

/** The real time left in the visitor's day, which may be 23 or 25 hours long. */
export function millisecondsToMidnight(): number {
  const now = new Date();
  return new Date(now.getFullYear(), now.getMonth(), now.getDate() + 1).getTime() - now.getTime();
}

/** A format is slow to make, and a calendar writes dozens of dates. */
const formats = new Map<string, Intl.DateTimeFormat>();

function newFormat(options: Intl.DateTimeFormatOptions): Intl.DateTimeFormat {
  const language = document.documentElement.lang || undefined;
  // The visitor's own variety of the language knows whether the day or the month comes first.
  const locale = navigator.languages.find((own) => own.replace(/-[A-Z]{2}$/, "") === language) ?? language;
  return new Intl.DateTimeFormat(locale, { ...options, timeZone: "UTC" });
}

/** Writes a date in the course's language. */
export function formatDate(date: string, options: Intl.DateTimeFormatOptions): string {
  const key = JSON.stringify(options);
  const format = formats.get(key) ?? newFormat(options);
  formats.set(key, format);
  return format.format(inUtc(date));
}
