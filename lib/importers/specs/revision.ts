import type { Subject } from "@/lib/subjects/state";

/** A file on either side of one commit, under the name that it had before. */
export interface Revision {
  path: string;
  before: string;
  after: string;
}

/** A subject as it was before the commit. `evidence` says what the commit did to it. */
export type PastSubject = Subject & { evidence: string };

/** The lines of `text` that `other` lacks or has fewer of. It rules most commits out before any parsing. */
export function linesOnlyIn(text: string, other: string): string[] {
  const counts = new Map<string, number>();
  for (const line of other.split("\n")) counts.set(line.trim(), (counts.get(line.trim()) ?? 0) + 1);
  return text.split("\n").filter((line) => {
    const count = counts.get(line.trim()) ?? 0;
    counts.set(line.trim(), count - 1);
    return count <= 0;
  });
}
