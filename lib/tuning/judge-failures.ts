import { groupBy } from "@/lib/base/group-by";
import { valueFor } from "@/lib/base/stats/figures";
import { plural } from "@/lib/base/text/format";
import type { ScoreRow } from "@/lib/scoring/score-table";

const REASONS_SHOWN = 3;

/** A sentence for each reason that the judge gave no score. A case's failure is kept until its score comes. */
export function describeFailures(
  rows: readonly ScoreRow[],
  wordings: readonly { id: string; title?: string }[],
): string[] {
  const failures = rows.flatMap(({ id, errors }) =>
    errors
      ? wordings.flatMap((wording) => {
          const message = valueFor(errors, wording.id);
          return message ? { id, name: wording.title ?? wording.id, message } : [];
        })
      : [],
  );
  return [...groupBy(failures, ({ message }) => message)]
    .sort(([, a], [, b]) => b.length - a.length)
    .slice(0, REASONS_SHOWN)
    .map(([message, own]) => {
      const cases = plural(new Set(own.map(({ id }) => id)).size, "case");
      return `No score for ${cases} under ${[...new Set(own.map(({ name }) => name))].join(", ")}. ${message}`;
    });
}
