import { addCases, planAddition } from "@/lib/cases/add-cases";
import type { Label } from "@/lib/cases/case-schema";
import { placeOf } from "@/lib/cases/labelled-cases";
import { readCases } from "@/lib/cases/read-set";
import { fitState } from "@/lib/subjects/fit-state";
import { headlineOf, type State } from "@/lib/subjects/state";
import { findFileCases } from "./files/file-cases";
import type { Findings, ImportOptions, Skip } from "./findings";
import { findPrCases } from "./prs/pr-cases";
import type { Source } from "./sources";
import { findSpecCases } from "./specs/spec-cases";

const SAMPLE_SIZE = 50;
const SAMPLE_CHARS = 6000;

export interface ImportResult {
  set: string;
  added: number;
  unchanged: number;
  labelled: number;
  skipped: Skip[];
  warnings: string[];
  /** The first new cases, in a dry run. */
  sample?: { id: string; headline: string; place: string; label: Label | null; state: State }[];
}

function findCases(repo: string, source: Source, options: ImportOptions): Promise<Findings> | Findings {
  switch (source.kind) {
    case "specs":
      return findSpecCases(repo, source, options);
    case "prs":
      return findPrCases(repo, source, options);
    case "file":
      return findFileCases(source);
  }
}

export async function importCases(
  repo: string,
  set: string,
  source: Source,
  options: ImportOptions & { dryRun?: boolean } = {},
): Promise<ImportResult> {
  // A bad name or a broken set is reported before the long part.
  readCases(repo, set);
  const { candidates, skipped, warnings } = await findCases(repo, source, options);
  options.signal?.throwIfAborted();
  const { cases, labels, unchanged } = (options.dryRun ? planAddition : addCases)(repo, set, candidates);
  const result = { set, added: cases.length, unchanged, labelled: labels.length, skipped, warnings };
  if (!options.dryRun) return result;

  const sample = cases.slice(0, SAMPLE_SIZE).map((each) => ({
    id: each.id,
    headline: headlineOf(each.state),
    place: placeOf(each),
    label: labels.find((label) => label.case === each.id)?.label ?? null,
    state: fitState(each.state, SAMPLE_CHARS).state,
  }));
  return { ...result, sample };
}
