import { formatScore, plural } from "@/lib/base/text/format";
import { describeTruncation } from "@/lib/subjects/fit-state";
import type { Explanation, Test } from "./explain";
import type { Part } from "./omissions";
import { LEAST_EFFECT } from "./phrases";

export const PART_NAMES: Record<Part, string> = {
  statement: "Statement",
  trueWhen: "True when",
  falseWhen: "False when",
};

/** Where a phrase stands in the wording. */
export function phrasePlace({ part, line }: { part: Part; line: number }): string {
  return part === "statement" ? "the statement" : `line ${line + 1} of "${PART_NAMES[part]}"`;
}

export const formatMove = (move: number): string => `${move < 0 ? "−" : "+"}${formatScore(Math.abs(move))}`;

function range(scores: readonly number[]): string {
  return [...new Set([Math.min(...scores), Math.max(...scores)].map(formatScore))].join(" to ");
}

export function describeCause({ cause, score, phrases: [top], truncation }: Explanation): string {
  if (cause === "wording" && top)
    return `The wording moves it most: without "${top.text}", ${formatScore(score)} becomes ${formatScore(top.scoreWithout)}.`;
  if (cause === "noise")
    return "Noise moves it most: the same request gets different scores. Sharpen the criteria for this kind of case, or score with repeats.";
  if (cause === "truncation")
    return `Truncation moves it most: the score follows how much the judge reads. Use a smaller subject, or ${truncation.cut ? "raise" : "lower"} the judge's maxStateChars.`;
  return "The cause is unclear: no test moves the score much. A criterion may be missing, or the label may be wrong.";
}

function describeTruncationTest({ cause, score, truncation: { cut, cuts, unread } }: Explanation): string {
  const moved = cuts.filter((each) => Math.abs(each.score - score) >= LEAST_EFFECT).length;
  const isEvidence = cause !== "truncation" && moved > 0 && moved < cuts.length;
  const scores = (list: typeof cuts) => range(list.map(({ score }) => score));
  return [
    cut ? describeTruncation(cut).replace(/^t/, "T") : "The judge read all of it",
    cuts.length > 0
      ? `${plural(cuts.length, "excerpt")} of the code, each shown alone, scored ${scores(cuts)}`
      : "No excerpt was scored",
    ...(isEvidence
      ? [
          "Some scored like the whole, so length is not the cause: the others just lack the lines that decide it",
        ]
      : []),
    ...(unread.length > 0 ? [`With the text that did not fit: ${scores(unread)}`] : []),
  ].join(". ");
}

/** A line for each test: how far it moves the score, and what was seen. */
export function describeTests(found: Explanation): { test: Test; effect: number; seen: string }[] {
  const { noise, truncation, wording, phrases } = found;
  const left = phrases.length > 0 ? range(phrases.map(({ scoreWithout }) => scoreWithout)) : "nothing";
  return [
    {
      test: "noise",
      effect: noise.effect,
      seen: `Asked ${plural(noise.scores.length, "time")}: ${range(noise.scores)}`,
    },
    { test: "truncation", effect: truncation.effect, seen: describeTruncationTest(found) },
    {
      test: "wording",
      effect: wording.effect,
      seen: `${plural(phrases.length, "phrase")} left out in turn: ${left}`,
    },
  ];
}

/** What the explanation did not get to see. */
export function describeGaps({ errors, wording }: Explanation): string[] {
  return [
    ...(errors.length > 0
      ? [
          `${plural(errors.length, "score")} did not come, so the cause may be another. Explain it again. ${errors[0]}`,
        ]
      : []),
    ...(wording.untested > 0
      ? [
          `${plural(wording.untested, "phrase")} went untested. "rubric explain --max-phrases" raises the bound.`,
        ]
      : []),
  ];
}
