import { RubricError } from "@/lib/base/errors";
import type { Label, LabelSource } from "@/lib/base/files/label-schema";
import { passes } from "@/lib/base/stats/verdict";
import type { Case } from "@/lib/cases/case-schema";
import { withContexts } from "@/lib/cases/gather-context";
import { type LabelledCase, looseCase, placeOf, readLabelledCases } from "@/lib/cases/labelled-cases";
import { maskCase } from "@/lib/cases/mask-case";
import { splitsAmong } from "@/lib/cases/split";
import type { Skip } from "@/lib/importers/found-cases";
import type { Match } from "@/lib/judges/judge";
import { findVariant } from "@/lib/rubrics/drafts";
import { recordEvents } from "@/lib/rubrics/events";
import { firstSetOf } from "@/lib/rubrics/first-set";
import { selectionOfDraft } from "@/lib/rubrics/selection-of";
import { type CodeScore, scoreByCode } from "@/lib/scoring/code-scorer";
import {
  type RubricContext,
  type ScoringVariant,
  scoreRequestOf,
  variantsOf,
} from "@/lib/scoring/rubric-context";
import { scoreOrThrow } from "@/lib/scoring/run";
import type { ScoreOptions } from "@/lib/scoring/score-all";
import { headlineOf } from "@/lib/subjects/state";
import { readAdvice } from "@/lib/tuning/advice/read-advice";
import { workingThreshold } from "@/lib/tuning/calibrate";
import { readTuning } from "@/lib/tuning/read-tuning";
import { repositorySubjects } from "./repository-subjects";

export interface ScanOptions {
  variant?: string;
  limit?: number;
  /** Held-out files too, which is recorded as an opening. */
  all?: boolean;
}

/** With its secrets masked. */
export interface Flagged extends Pick<Case, "id" | "group" | "state" | "origin"> {
  path: string | null;
  line: number | null;
  place: string;
  headline: string;
  score: number;
  isHeldOut: boolean;
  /** What it is labelled already, if it is a case. */
  label: Label | null;
  source: LabelSource | null;
  matches: Match[];
}

export interface Scan {
  rubric: string;
  variant: string;
  isRecommended: boolean;
  threshold: number;
  /** What gave the scores. */
  model: string | null;
  /** How many were scored, and how many were left out for the holdout's sake. */
  subjects: number;
  heldOut: number;
  /** Of `flagged`, before the limit. */
  total: number;
  flagged: Flagged[];
  unscored: { place: string; error: string }[];
  skipped: Skip[];
  warnings: string[];
}

/** The one that is named, else the one that the advice is about, else the first that can score. */
function chooseVariant(
  rubricContext: RubricContext,
  named: string | undefined,
  focus: string | undefined,
): ScoringVariant {
  const id = named ?? focus;
  const variants = variantsOf(rubricContext, id ? [findVariant(rubricContext.draft, id).id] : []);
  const able =
    variants.find((each) => !each.question && each.scorer) ?? variants.find((each) => each.question);
  if (able) return able;
  const [waiting] = variants;
  const why =
    waiting && !waiting.question
      ? `${waiting.id} cannot score yet. ${waiting.summary?.needs?.message}`
      : `Rubric "${rubricContext.draft.name}" is gates alone. Try them with "rubric gates".`;
  throw new RubricError("input", why);
}

async function scoreSubjects(
  rubricContext: RubricContext,
  variant: ScoringVariant,
  subjects: readonly LabelledCase[],
  options: ScoreOptions,
): Promise<{ model: string | null; scores: CodeScore[] }> {
  if (!variant.question) {
    const scores: CodeScore[] = [];
    for (const { state } of subjects)
      if (variant.scorer) scores.push(await scoreByCode(variant.scorer, state));
    return { model: variant.name, scores };
  }
  const { repo, draft } = rubricContext;
  const cases = await withContexts(
    repo,
    selectionOfDraft(draft.rubric),
    subjects,
    variant.question.context ?? [],
  );
  const items = cases.map(({ row, state, context }) => ({ id: row.id, state, context }));
  const request = { ...scoreRequestOf({ ...rubricContext, cases: [] }, { variants: [variant.id] }), items };
  const scoring = await scoreOrThrow(request, options);
  const scores = items.map((item): CodeScore => {
    const result = scoring.resultOf(item, variant);
    return result.error ? { error: result.error.message } : { score: result.score };
  });
  return { model: scoring.model, scores };
}

/** What a variant of the draft would reject in the repository today, worst first. */
export async function scanRepository(
  rubricContext: RubricContext,
  { variant: named, limit, all }: ScanOptions,
  options: ScoreOptions = {},
): Promise<Scan> {
  const { repo, draft } = rubricContext;
  const { passWhen } = draft.rubric;
  const tuning = readTuning(rubricContext);
  const { recommended, focus } = readAdvice(rubricContext, tuning);
  const variant = chooseVariant(rubricContext, named, focus?.id);
  const { threshold } = workingThreshold(findVariant(draft, variant.id), tuning);

  const known = readLabelledCases(repo, draft.sets);
  const splitOf = splitsAmong(known);
  const {
    subjects: found,
    skipped,
    warnings,
  } = await repositorySubjects(repo, draft.name, { signal: options.signal });
  const subjects = found.filter(({ group }) => all || splitOf(group) === "tune");
  const loose = subjects.map((each) => looseCase(firstSetOf(draft), each, splitOf(each.group)));
  const { model, scores } = await scoreSubjects(rubricContext, variant, loose, options);
  if (loose.some(({ row }) => row.split === "holdout"))
    recordEvents(repo, draft.name, [{ kind: "holdout-opened", through: "scan", wordings: [variant.id] }]);

  const scored = subjects.map((subject, at) => ({ subject, ...(scores[at] as CodeScore) }));
  const failing = scored
    .flatMap(({ subject, score }) =>
      score === undefined || passes(score, { passWhen, threshold }) ? [] : { subject, score },
    )
    .sort((a, b) => (a.score - b.score) * (passWhen ? 1 : -1));
  const rows = new Map(known.map(({ row }) => [row.id, row]));
  const flagged: Flagged[] = [];
  for (const { subject, score } of failing.slice(0, limit)) {
    const { id, group, state, origin } = maskCase(subject);
    const { label = null, source = null } = rows.get(id) ?? rows.get(subject.id) ?? {};
    const matches = (!variant.question && (await variant.scorer?.matchesIn(state))) || [];
    const where = {
      path: state.path ?? null,
      line: origin.line ?? null,
      place: placeOf(subject),
      headline: headlineOf(state),
    };
    flagged.push({
      id,
      ...where,
      score,
      isHeldOut: splitOf(group) === "holdout",
      label,
      source,
      group,
      state,
      origin,
      matches,
    });
  }
  return {
    rubric: draft.name,
    variant: variant.id,
    isRecommended: variant.id === recommended,
    threshold,
    model,
    subjects: subjects.length,
    heldOut: found.length - subjects.length,
    total: failing.length,
    flagged,
    unscored: scored.flatMap(({ subject, error }) => (error ? { place: placeOf(subject), error } : [])),
    skipped,
    warnings,
  };
}
