import { hashOf } from "@/lib/base/files/hash";
import { judgeKey } from "@/lib/judges/judge-settings";
import type { RubricContext } from "@/lib/scoring/rubric-context";
import { judgeStamp } from "../judge-stamp";
import { readScoredWordings } from "../scored-wordings";
import type { SearchLog } from "./search-log";

const CHANGES = {
  judge: "the judge has changed",
  cases: "the labelled cases have changed",
  wordings: "its wordings or their thresholds have changed",
  failure: "the judge that failed has been set up anew, or has answered",
};

/** A hash of each thing that a search's result rests on. */
export type SearchBasis = Record<keyof typeof CHANGES, string>;

export function basisOf(
  rubricContext: RubricContext,
  { variant, accepted, stopped }: SearchLog,
): SearchBasis {
  const { tuning, wordings } = readScoredWordings(rubricContext);
  const ids = [variant, ...accepted.map((each) => each.variant)];
  return {
    judge: hashOf([judgeKey(rubricContext.judge.settings), tuning.model]),
    cases: hashOf(tuning.rows.flatMap(({ id, label, pinned }) => (label ? [[id, label, pinned]] : []))),
    wordings: hashOf(ids.map((id) => wordings.find((wording) => wording.id === id) ?? null)),
    failure: stopped === "failed" ? judgeStamp(rubricContext) : "",
  };
}

/** Null while the result still holds. */
export function describeChangeOfBasis(then: SearchBasis, now: SearchBasis): string | null {
  const changed = (Object.keys(CHANGES) as (keyof SearchBasis)[]).find((key) => then[key] !== now[key]);
  return changed ? CHANGES[changed] : null;
}
