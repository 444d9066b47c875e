import { existsSync } from "node:fs";
import { rubricFile } from "@/lib/base/files/layout";
import type { ClassScores } from "@/lib/base/stats/separation";
import { type CaseWithContext, withContexts } from "@/lib/cases/gather-context";
import { readEveryCase, readLabelledCases } from "@/lib/cases/labelled-cases";
import { readDraft } from "@/lib/rubrics/drafts";
import { selectionOfVersion } from "@/lib/rubrics/selection-of";
import { ownScoresOf, type SplitEvidence, type Version } from "@/lib/rubrics/version-schema";
import { hasContext } from "@/lib/subjects/contexts/fit-context";

export function classScoresOfEvidence(splits: readonly SplitEvidence[]): ClassScores {
  const scoresOf = (wanted: string) =>
    splits.flatMap(({ cases }) =>
      cases.flatMap(({ label, score }) => (label === wanted ? (score ?? []) : [])),
    );
  return { good: scoresOf("pass"), bad: scoresOf("fail") };
}

export interface CaseToVerify extends CaseWithContext {
  /** Its score in the evidence. A case that was pinned later has none. */
  before: number | null;
  /** Why it has no fresh score. */
  error?: string;
}

export interface EvidenceCases {
  /** The evidence, and every case that is pinned by now. */
  cases: CaseToVerify[];
  missing: string[];
  relabelled: string[];
}

export async function readEvidenceCases(
  repo: string,
  rubric: string,
  version: Version,
): Promise<EvidenceCases> {
  const { evidence, question } = version;
  // A dispute lands in the draft's sets, which may have grown since.
  const later = existsSync(rubricFile(repo, rubric, "rubric.yaml").path) ? readDraft(repo, rubric).sets : [];
  const sets = [...new Set([...evidence.sets, ...later])];
  const [stored, present] = [readEveryCase(repo, sets), new Set(readLabelledCases(repo, sets))];
  const labels = new Map(stored.map(({ row }) => [row.id, row.label]));
  const published = [...evidence.tune.cases, ...evidence.holdout.cases];
  const scores = ownScoresOf(version);
  const wanted = stored
    .map((each) => (present.has(each) ? each : { ...each, row: { ...each.row, pinned: false } }))
    .map((each) => ({ ...each, before: scores.get(each.row.id) ?? null }))
    .filter(({ row, before }) => before !== null || row.pinned);
  const cases = await withContexts(repo, selectionOfVersion(version), wanted, question?.context ?? []);
  return {
    // A pinned case with no context was counted apart at publishing too.
    cases: cases.filter(({ before, context }) => before !== null || hasContext(context, question?.context)),
    missing: published.flatMap(({ id }) => (labels.has(id) ? [] : id)),
    relabelled: published.flatMap(({ id, label }) => (labels.has(id) && labels.get(id) !== label ? id : [])),
  };
}
