// Finds and ranks the places that hold all of a query's words.

/** A section of a lesson, an entry of the glossary, or one of the site's own pages. */
export interface Place {
  address: string;
  title: string;
  heading: string;
  text: string;
  glossary: boolean;
}

/** Lower case with no accents. Each character keeps its offset, so that a match can be marked in the original. */
function fold(text: string): string {
  return text.replace(/[^\0-@[-\x7f]/g, (letter) => letter.toLowerCase().normalize("NFD").charAt(0));
}

/** Scripts that put no spaces between words. */
const UNSPACED = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}]/u;

/** One pattern for each word of a query. It matches the words that start with it, and a plural finds its singular. */
export function patternsOf(query: string): RegExp[] {
  const words = fold(query.normalize()).match(/[\p{L}\p{M}\p{N}]+/gu) ?? [];
  return [...new Set(words)].map((word) => {
    const stem = word.replace(/(..[xh])es$|(..[^s])s$/, "$1$2");
    const pattern = UNSPACED.test(word) ? `()(${word})` : `(^|[^\\p{L}\\p{N}])(${stem}\\p{L}*)`;
    return new RegExp(pattern, "gu");
  });
}

const folded = new WeakMap<Place, string[]>();

function score(place: Place, patterns: RegExp[]): number {
  const parts = folded.get(place) ?? [place.heading || place.title, place.title, place.text].map(fold);
  folded.set(place, parts);
  let total = 0;
  let inPlace = false;
  for (const pattern of patterns) {
    const [name = 0, title = 0, text = 0] = parts.map((part) => part.match(pattern)?.length ?? 0);
    if (name + title + text === 0) return 0;
    inPlace ||= name + text > 0;
    // A name that is little more than the query is what was asked for, above all if it defines a term.
    const nameWords =
      (parts[0] ?? "")
        .split(/[,(]/)[0]
        ?.trim()
        .split(/[\s-]+/).length ?? 1;
    if (name > 0) total += (place.glossary || !place.heading ? 14 : 8) + 8 / nameWords;
    total += Math.min(title, 1) * 3 + Math.min(text, 5);
  }
  return inPlace ? total : 0;
}

/** The places that match, best first, and in the course's order among equals. */
export function rank(places: Place[], patterns: RegExp[]): Place[] {
  return places
    .map((place) => ({ place, points: score(place, patterns) }))
    .filter(({ points }) => points > 0)
    .sort((a, b) => b.points - a.points)
    .map(({ place }) => place);
}

/** Where the patterns match in a text, in order and without overlaps. */
export function matchesIn(text: string, patterns: RegExp[]): { from: number; to: number }[] {
  const plain = fold(text);
  const all = patterns
    .flatMap((pattern) => [...plain.matchAll(pattern)])
    .map((match) => ({ from: match.index + (match[1]?.length ?? 0), to: match.index + match[0].length }))
    .sort((a, b) => a.from - b.from);
  return all.filter((match, i) => match.from >= (all[i - 1]?.to ?? 0));
}
