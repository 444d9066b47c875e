import { RISK } from "@/lib/base/stats/bounds";
import { classScores, decidingRows, type ScoredRow, valueFor } from "@/lib/base/stats/figures";
import { kappa } from "@/lib/base/stats/kappa";
import { suggestThreshold } from "@/lib/base/stats/suggest-threshold";
import { passes } from "@/lib/base/stats/verdict";
import { CHARS_PER_TOKEN } from "@/lib/judges/batches";
import { type JudgeSettings, judgeKey, readJudges } from "@/lib/judges/judge-settings";
import { openJudge } from "@/lib/judges/open-judge";
import { type Question, questionLength } from "@/lib/judges/question";
import { type Estimate, estimateOf } from "@/lib/scoring/estimate";
import { type RubricContext, scoreRequestOf, wordingsOf } from "@/lib/scoring/rubric-context";
import { readScoreTable } from "@/lib/scoring/score-table";
import { stateLength } from "@/lib/subjects/state";
import type { ComparedWording } from "../compared-wordings";
import { countedRows } from "../counted-rows";
import {
  type Conclusion,
  comparedResultsOf,
  conclusionOf,
  type Paired,
  pairedWith,
  type Results,
  type Scorer,
} from "./results";

type Asked = ComparedWording & { question: Question };

export interface JudgeResults extends Results {
  name: string;
  url: string | null;
  model: string | null;
  threshold: number | null;
  /** A moving average of this machine's latest requests, whatever they asked. */
  latencyMs: number | null;
  /** US dollars to ask this wording of 1,000 cases like these, from their length; null with no price set. */
  costPerThousand: number | null;
  /** What scoring the rest would take. */
  remaining: Estimate;
}

export interface JudgeComparison {
  variant: string;
  own: JudgeResults;
  other: JudgeResults;
  /** The labelled tune cases that both have scored, and the rest of them. */
  cases: number;
  leftOut: number;
  /** How many of `cases` are mutants that stand in for bad cases. */
  mutants: number;
  /** What the other judge does to the verdicts of the rubric's own. */
  challenge: (Paired & { finding: Conclusion; agreed: number; kappa: number | null }) | null;
}

/** The judges that could be set beside the rubric's own: those that have answered, then those that need no key. */
export function otherJudges({ repo, judge, store }: RubricContext): string[] {
  const readiness = (settings: JudgeSettings) =>
    Number(store.lastAnswer(settings) !== undefined) * 2 + Number(!settings.apiKeyEnv);
  return readJudges(repo)
    .judges.filter((settings) => judgeKey(settings) !== judgeKey(judge.settings))
    .sort((a, b) => readiness(b) - readiness(a))
    .map(({ name }) => name);
}

function costPerThousand({ judge: { settings }, cases }: RubricContext, wording: Asked): number | null {
  if (settings.pricePerMillionTokens === undefined || cases.length === 0) return null;
  const read = cases.reduce(
    (sum, { state }) => sum + Math.min(stateLength(state), settings.maxStateChars),
    0,
  );
  const tokens = (read / cases.length + questionLength(wording.question)) / CHARS_PER_TOKEN;
  return (tokens * settings.pricePerMillionTokens) / 1000;
}

function readJudge(rubricContext: RubricContext, wording: Asked) {
  const { settings } = rubricContext.judge;
  const table = readScoreTable(rubricContext, wordingsOf(rubricContext, [wording.id]));
  const scoreRequest = scoreRequestOf(rubricContext, { variants: [wording.id] });
  return {
    rows: table.rows.filter(({ split }) => split === "tune"),
    facts: {
      name: settings.name,
      url: settings.url,
      model: table.model,
      latencyMs: rubricContext.store.lastAnswer(settings)?.latencyMs ?? null,
      costPerThousand: costPerThousand(rubricContext, wording),
      remaining: estimateOf(scoreRequest),
    },
  };
}

function compareVerdicts(
  rows: readonly ScoredRow[],
  other: Scorer,
  own: Scorer,
): JudgeComparison["challenge"] {
  const paired = pairedWith(rows, other, own);
  const verdictOf = (row: ScoredRow, { id, rule }: Scorer) => passes(valueFor(row.scores, id) ?? 0, rule);
  return {
    ...paired,
    finding: conclusionOf(paired, paired.p < RISK),
    agreed: rows.length - paired.fixed - paired.broken,
    kappa: kappa(rows.map((row) => [verdictOf(row, own), verdictOf(row, other)] as const)),
  };
}

/** On the tune split. A threshold belongs to one judge, so each gets the one suggested from its own scores. */
export async function compareJudges(
  rubricContext: RubricContext,
  wording: Asked,
  otherName: string,
): Promise<JudgeComparison> {
  const own = readJudge(rubricContext, wording);
  const other = readJudge(
    { ...rubricContext, judge: await openJudge(rubricContext.repo, otherName) },
    wording,
  );
  const paired = own.rows.map(({ label, synthetic, scores }, index): ScoredRow => {
    const [ours, theirs] = [
      valueFor(scores, wording.id),
      valueFor(other.rows[index]?.scores ?? {}, wording.id),
    ];
    return {
      label,
      synthetic,
      scores: { ...(ours !== undefined && { own: ours }), ...(theirs !== undefined && { other: theirs }) },
    };
  });
  const rows = countedRows(paired).filter(({ label }) => label !== null);
  const shared = rows.filter(({ scores }) => "own" in scores && "other" in scores);
  // Until the two have a case in common, each shows what it has.
  const shown = shared.length > 0 ? shared : rows;

  function measure(id: "own" | "other") {
    const { passWhen } = wording.rule;
    const scores = classScores(decidingRows(shown), id);
    const threshold =
      suggestThreshold(scores, passWhen, rubricContext.draft.rubric.target)?.threshold ?? null;
    const scorer = { id, rule: { passWhen, threshold: threshold ?? 0.5 } };
    return { scorer, results: { threshold, ...comparedResultsOf(threshold === null ? [] : shown, scorer) } };
  }
  const [ours, theirs] = [measure("own"), measure("other")];
  const canCompare = shared.length > 0 && theirs.results.threshold !== null;
  return {
    variant: wording.id,
    own: { ...own.facts, ...ours.results },
    other: { ...other.facts, ...theirs.results },
    cases: shared.length,
    leftOut: rows.length - shared.length,
    mutants: shared.filter(({ synthetic }) => synthetic).length,
    challenge: canCompare ? compareVerdicts(shared, theirs.scorer, ours.scorer) : null,
  };
}
