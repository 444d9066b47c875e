import { RubricError } from "@/lib/base/errors";
import { capabilitiesOf } from "@/lib/judges/capabilities";
import { approachOf } from "@/lib/rubrics/approach";
import { findVariant } from "@/lib/rubrics/drafts";
import { LIVE } from "@/lib/rubrics/live-wording";
import { isScored, type ScoredVersion, type Version } from "@/lib/rubrics/version-schema";
import { readLiveVersion } from "@/lib/rubrics/versions";
import { describeLeftOut } from "@/lib/scoring/left-out";
import { computedOf, type RubricContext, variantsOf, wordingsOf } from "@/lib/scoring/rubric-context";
import { readScoreTable, type ScoreTable } from "@/lib/scoring/score-table";
import { countText, type Tally, tallyOf } from "@/lib/tuning/advice/tally";
import { waysRound } from "@/lib/tuning/advice/ways-round";
import { calibrate, type Tuning, workingThreshold } from "@/lib/tuning/calibrate";
import { countedRows } from "@/lib/tuning/counted-rows";
import { describeFailures } from "@/lib/tuning/judge-failures";
import { readTuning } from "@/lib/tuning/read-tuning";
import { evidenceWarnings, objections, splitEvidence } from "./evidence";
import { floorMisses } from "./floor";

type Scorer = Pick<Version, "state" | "question" | "judge" | "pattern" | "learned">;

/** The part of a version that rests on scores. */
export interface Measurement {
  /** Absent for gates alone, as is `holdout`. */
  asks?: Scorer & Pick<ScoredVersion, "variant" | "threshold" | "challenge">;
  holdout?: Tally;
  evidence: Pick<Version["evidence"], "rivals" | "otherRivals" | "tune" | "holdout">;
  floorMisses: string[];
  warnings: string[];
  objections: string[];
}

export function noMeasurement(): Measurement {
  const none = splitEvidence([], "", { passWhen: true, threshold: 0 });
  return {
    evidence: { rivals: [], tune: none, holdout: none },
    floorMisses: [],
    warnings: [],
    objections: [],
  };
}

/** The very pattern, weights or wording that gave the table its scores. */
function scorerOf(rubricContext: RubricContext, id: string, { model, rows }: ScoreTable): Scorer {
  const [[computed], [wording]] = [computedOf(rubricContext, [id]), wordingsOf(rubricContext, [id])];
  const { name, kind, maxStateChars } = rubricContext.judge.settings;
  if (rows.some((row) => row.label !== null && Object.hasOwn(row.scores, id))) {
    if (computed) return { pattern: computed.pattern, learned: computed.model };
    if (wording && model !== null)
      return { state: { maxChars: maxStateChars }, question: wording.question, judge: { name, kind, model } };
  }
  const fix = computed
    ? (computed.summary?.needs?.message ?? describeFailures(rows, [computed])[0] ?? "Label some.")
    : `Label some, then run "rubric run ${rubricContext.draft.name}".`;
  throw new RubricError(
    "input",
    `Variant "${id}" has scored no labelled case, so there is no evidence. ${fix}`,
  );
}

function rivalsOf(
  { draft }: RubricContext,
  id: string,
  tuning: Tuning,
): Pick<Version["evidence"], "rivals" | "otherRivals"> {
  const { variants, ranking } = calibrate(draft.rubric.variants, tuning);
  const rank = (each: string) => ranking.order.indexOf(each);
  const all = variants
    .filter((rival) => rival.id !== id && rank(rival.id) >= 0)
    .map(({ id: rival, kind, auc, falseRejections, misses }) => ({
      kind,
      ...approachOf(findVariant(draft, rival)),
      figures: { id: rival, auc, falseRejections, misses, beaten: rank(id) >= 0 && rank(id) < rank(rival) },
    }));
  const otherRivals = all.flatMap(({ kind, question, pattern, figures }) =>
    question ? [] : { ...figures, kind, pattern },
  );
  return {
    rivals: all.flatMap(({ question, figures }) => (question ? { ...figures, question } : [])),
    ...(otherRivals.length > 0 && { otherRivals }),
  };
}

/** Reads the holdout, so the caller must record an opening. */
export function measureVariant(
  rubricContext: RubricContext,
  id: string,
  thresholdFlag?: number,
): Measurement {
  const { repo, draft, judge } = rubricContext;
  const { name, rubric } = draft;
  const variant = findVariant(draft, id);
  const table = readScoreTable(rubricContext);
  const scorer = scorerOf(rubricContext, id, table);
  const tuning = readTuning(rubricContext, table);
  const { threshold, from } = workingThreshold(variant, tuning, thresholdFlag);
  const rule = { passWhen: rubric.passWhen, threshold };
  // Only a judge has a case cut to fit.
  const rows = scorer.question ? table.rows : table.rows.map((row) => ({ ...row, cut: undefined }));
  const [tuned, heldOut] = [
    rows.filter(({ split }) => split === "tune"),
    rows.filter(({ split }) => split !== "tune"),
  ];
  const [tune, holdout] = [splitEvidence(tuned, id, rule), splitEvidence(heldOut, id, rule)];
  const tally = tallyOf(countedRows(heldOut), { id, rule });
  const missed = floorMisses(rubric, tally);
  const released = readLiveVersion(repo, name)?.version;
  const live = released && isScored(released) ? released : undefined;
  // Another model's scores mean nothing at the live threshold.
  const isComparable = live && (!live.judge || live.judge.model === table.model);
  const compared = isComparable
    ? readScoreTable(rubricContext, variantsOf(rubricContext, [id, LIVE]))
    : table;
  return {
    asks: { variant: id, ...scorer, threshold },
    holdout: tally,
    evidence: { ...rivalsOf(rubricContext, id, tuning), tune, holdout },
    floorMisses: missed,
    warnings: [
      ...missed,
      ...(rubric.floor && tally.isOnMutants
        ? [
            `The holdout has no real bad case, so mutants stand in for the floor. It catches ${countText(tally.caught)}.`,
          ]
        : []),
      ...waysRound(variant, rubric, tuning, capabilitiesOf(judge.settings).isMatcher),
      ...(variant.fitted
        ? ["This pattern was proposed from the tune split, so only the holdout's figures are fair."]
        : []),
      ...(from === "default"
        ? ["The threshold is 0.5 by default: the tune split lacks a good or a bad case."]
        : []),
      ...describeLeftOut(rubricContext, wordingsOf(rubricContext, [id])),
      ...evidenceWarnings(tune, holdout, rubric.target),
    ],
    objections: objections(compared.rows, id, rule, live),
  };
}
