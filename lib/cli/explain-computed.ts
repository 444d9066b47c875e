import { RubricError } from "@/lib/base/errors";
import { passes } from "@/lib/base/stats/verdict";
import { formatScore, formatThreshold, oneLine } from "@/lib/base/text/format";
import { signed } from "@/lib/rubrics/version-text";
import type { ComputedVariant } from "@/lib/scoring/computed-variants";
import { findTuneCase, type RubricContext } from "@/lib/scoring/rubric-context";
import { computedScoreOf } from "@/lib/scoring/with-computed-scores";
import type { ComparedWording } from "@/lib/tuning/compared-wordings";
import { type CommandOutput, textTable } from "./output";

/** A pattern or a learned model needs no tests: it can say what its score rests on. */
export async function explainComputed(
  rubricContext: RubricContext,
  id: string,
  computed: ComputedVariant,
  { title, rule }: ComparedWording,
): Promise<CommandOutput> {
  const { row, state } = findTuneCase(rubricContext, id);
  const { score, finalScore, error, matches, pushes } = await computedScoreOf(computed, {
    state,
    id: row.id,
  });
  if (score === null) throw new RubricError("input", `${title} has no score for case ${row.id}. ${error}`);
  const verdict = passes(score, rule) ? "pass" : "fail";
  const reasons = pushes
    ? pushes.map(({ feature, by, at }) => [signed(by), feature, at ? `line ${at.line}` : ""])
    : matches.map(({ field, line, criterion }) => [`${field}, line ${line}:`, criterion]);
  const found = {
    case: row.id,
    variant: computed.id,
    model: computed.name,
    score,
    finalScore,
    matches,
    pushes,
  };
  return {
    json: {
      rubric: rubricContext.draft.name,
      ...found,
      label: row.label,
      threshold: rule.threshold,
      verdict,
    },
    text: [
      `${row.id}  ${oneLine(row.place)}  label: ${row.label ?? "none"}`,
      `${title}: ${formatScore(score)} against ${formatThreshold(rule.threshold)}, ${verdict}. Model: ${computed.name}`,
      ...(finalScore === undefined
        ? []
        : [
            `That is from a model that never saw this case. The one below did, and gives ${formatScore(finalScore)}.`,
          ]),
      "",
      textTable(reasons) || (computed.pattern?.onlyPaths ? "Every path matches." : "Nothing in it matches."),
    ].join("\n"),
  };
}
