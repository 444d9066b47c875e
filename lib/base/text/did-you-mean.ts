import { closest, distance } from "fastest-levenshtein";

/** The known word that `word` is most likely a misspelling of. */
export function nearestWord(word: string, known: readonly string[]): string | undefined {
  if (known.length === 0) return undefined;
  const lowered = known.map((each) => each.toLowerCase());
  const best = closest(word.toLowerCase(), lowered);
  const near = distance(word.toLowerCase(), best) <= Math.max(2, best.length / 3);
  return near ? known[lowered.indexOf(best)] : undefined;
}

/** A sentence that offers the likely spelling, or else the choices. */
export function didYouMean(word: string, known: readonly string[]): string {
  const nearest = nearestWord(word, known);
  if (nearest) return `Did you mean "${nearest}"?`;
  return known.length > 0 ? `Use one of: ${known.join(", ")}.` : "There are none yet.";
}
