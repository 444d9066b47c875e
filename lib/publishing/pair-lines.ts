import { closest, distance } from "fastest-levenshtein";

/** Each line with its counterpart in another wording: itself, the line that it was edited from, or nothing. */
export function pairLines(lines: readonly string[], others: readonly string[]): [string, string][] {
  const unmatched = others.filter((line) => !lines.includes(line));
  return lines.map((line) => {
    if (others.includes(line)) return [line, line];
    const nearest = unmatched.length > 0 ? closest(line, unmatched) : "";
    return [line, distance(line, nearest) <= Math.max(line.length, nearest.length) / 2 ? nearest : ""];
  });
}
