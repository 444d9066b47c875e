import { RubricError } from "@/lib/base/errors";
import { questionOf } from "@/lib/judges/question";
import { findVariant } from "@/lib/rubrics/drafts";
import { LIVE } from "@/lib/rubrics/live-wording";
import { isJudged, type JudgedVersion, type Version } from "@/lib/rubrics/version-schema";
import { readLiveVersion } from "@/lib/rubrics/versions";
import { describeLeftOut } from "@/lib/scoring/left-out";
import { type RubricContext, wordingsOf } from "@/lib/scoring/rubric-context";
import { readScoreTable } from "@/lib/scoring/score-table";
import { calibrate, workingThreshold } from "@/lib/tuning/calibrate";
import { readTuning } from "@/lib/tuning/read-tuning";
import { evidenceWarnings, objections, splitEvidence } from "./evidence";

/** The part of a version that rests on scores. */
export interface Measurement {
  /** Absent for gates alone. */
  asks?: Pick<JudgedVersion, "state" | "variant" | "question" | "threshold" | "judge" | "challenge">;
  evidence: Pick<Version["evidence"], "rivals" | "tune" | "holdout">;
  warnings: string[];
  objections: string[];
}

export function noMeasurement(): Measurement {
  const none = splitEvidence([], "", { passWhen: true, threshold: 0 });
  return { evidence: { rivals: [], tune: none, holdout: none }, warnings: [], objections: [] };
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
  const { model } = table;
  if (model === null || !table.rows.some((row) => row.label !== null && Object.hasOwn(row.scores, id))) {
    throw new RubricError(
      "input",
      `Variant "${id}" has scored no labelled case, so there is no evidence. Label some, then run "rubric run ${name}".`,
    );
  }

  const tuning = readTuning(rubricContext, table);
  const { threshold, from } = workingThreshold(variant, tuning, thresholdFlag);
  const rule = { passWhen: rubric.passWhen, threshold };
  const tune = splitEvidence(tuning.rows, id, rule);
  const holdout = splitEvidence(
    table.rows.filter((row) => row.split === "holdout"),
    id,
    rule,
  );

  const { variants, ranking } = calibrate(rubric.variants, tuning);
  const rank = (each: string) => ranking.order.indexOf(each);
  const rivals = variants
    .filter((rival) => rival.id !== id && rank(rival.id) >= 0)
    .map(({ id: rival, auc, falseRejections, misses }) => ({
      id: rival,
      question: questionOf(findVariant(draft, rival)),
      auc,
      falseRejections,
      misses,
      beaten: rank(id) >= 0 && rank(id) < rank(rival),
    }));

  const released = readLiveVersion(repo, name)?.version;
  const live = released && isJudged(released) ? released : undefined;
  // Another model's scores mean nothing at the live threshold.
  const compared =
    live?.judge.model === model
      ? readScoreTable(rubricContext, wordingsOf(rubricContext, [id, LIVE]))
      : table;
  return {
    asks: {
      state: { maxChars: judge.settings.maxStateChars },
      variant: id,
      question: questionOf(variant),
      threshold,
      judge: { name: judge.settings.name, kind: judge.settings.kind, model },
    },
    evidence: { rivals, tune, holdout },
    warnings: [
      ...(from === "default"
        ? ["The threshold is 0.5 by default: the tune split lacks a good or a bad case."]
        : []),
      ...describeLeftOut(rubricContext, wordingsOf(rubricContext, [id])),
      ...evidenceWarnings(tune, holdout, rubric.target),
    ],
    objections: objections(compared.rows, id, rule, live),
  };
}
