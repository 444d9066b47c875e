import { LABEL_SOURCES, type Label, type LabelSource } from "@/lib/base/files/label-schema";
import { groupBy } from "@/lib/base/group-by";
import { casesNeeded } from "@/lib/base/stats/bounds";
import type { Split } from "@/lib/cases/case-schema";
import { readLabelEvents } from "@/lib/cases/label-events";
import { type CaseRow, type LabelledCase, readLabelledCases } from "@/lib/cases/labelled-cases";
import { disagreementIn, type StandingLabel } from "@/lib/cases/resolve-label";
import { type Balance, balanceOf } from "@/lib/cases/set-summary";
import { twinKeyOf } from "@/lib/cases/twins";
import { readDraft } from "@/lib/rubrics/drafts";
import { readSetView } from "./set-view";

/** How far a rubric is from being able to promise its target. */
export interface Need {
  rubric: string;
  cap: number;
  /** The class that the target is about. */
  label: Label;
  /** In each split. */
  needed: number;
  missing: Record<Split, number>;
}

export interface SetReport {
  set: string;
  balance: Record<Split | "all", Balance>;
  sources: { source: LabelSource; good: number; bad: number }[];
  suggested: number;
  needs: Need[];
  /** Cases that are the same but for their path, title or spacing. */
  duplicates: { cases: CaseRow[]; conflicting: boolean; acrossSplits: boolean }[];
  disagreements: { case: CaseRow; labels: StandingLabel[] }[];
}

function needOf(repo: string, rubric: string): Need {
  const {
    sets,
    rubric: { target },
  } = readDraft(repo, rubric);
  const [label, cap] =
    target.misses === undefined
      ? (["pass", target.falseRejections ?? 0] as const)
      : (["fail", target.misses] as const);
  const counted = readLabelledCases(repo, sets).filter(({ row }) => row.label === label && !row.synthetic);
  const needed = casesNeeded(cap);
  const missingIn = (split: Split) =>
    Math.max(0, needed - counted.filter(({ row }) => row.split === split).length);
  return { rubric, cap, label, needed, missing: { tune: missingIn("tune"), holdout: missingIn("holdout") } };
}

function findDuplicates(cases: readonly LabelledCase[]): SetReport["duplicates"] {
  const differ = (values: unknown[]) => new Set(values.filter(Boolean)).size > 1;
  return [...groupBy(cases, twinKeyOf).values()]
    .map((same) => same.map(({ row }) => row))
    .filter((rows) => rows.length > 1)
    .map((rows) => ({
      cases: rows,
      conflicting: differ(rows.map(({ label }) => label)),
      acrossSplits: differ(rows.map(({ split }) => split)),
    }))
    .sort(
      (a, b) =>
        Number(b.conflicting) - Number(a.conflicting) || Number(b.acrossSplits) - Number(a.acrossSplits),
    );
}

export function readSetReport(repo: string, set: string): SetReport {
  const { rows, rubrics } = readSetView(repo, set);
  const events = readLabelEvents(repo, set);
  const balanceIn = (split: Split) => balanceOf(rows.filter((row) => row.split === split));
  return {
    set,
    balance: { all: balanceOf(rows), tune: balanceIn("tune"), holdout: balanceIn("holdout") },
    sources: LABEL_SOURCES.flatMap((source) => {
      const { good, bad } = balanceOf(rows.filter((row) => row.source === source));
      return good + bad > 0 ? { source, good, bad } : [];
    }),
    suggested: rows.filter((row) => row.suggested).length,
    needs: rubrics.map(({ name }) => needOf(repo, name)),
    duplicates: findDuplicates(readLabelledCases(repo, [set])),
    disagreements: rows.flatMap((row) => {
      const labels = disagreementIn(events.get(row.id) ?? []);
      return labels.length > 0 ? { case: row, labels } : [];
    }),
  };
}
