import type { Measure } from "./measures";

const MARK = /^\s*#\s*:nocov:/;

/** Leaves out the lines between two `# :nocov:` comments, or after an odd one, as SimpleCov's own figures do. */
export function leaveOutNocov(measure: Measure, source: string): void {
  if (!source.includes(":nocov:")) return;
  let isInside = false;
  for (const [at, line] of source.split("\n").entries()) {
    if (MARK.test(line)) isInside = !isInside;
    const hits = measure.hits?.get(at + 1);
    if (!isInside || hits === undefined) continue;
    measure.hits?.delete(at + 1);
    measure.of--;
    if (hits > 0) measure.reached--;
  }
}
