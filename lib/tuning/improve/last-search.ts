import * as z from "zod";
import { hashOf } from "@/lib/base/files/hash";
import { readTextIfPresent } from "@/lib/base/files/read";
import { localFile, writeAtomically } from "@/lib/base/files/write";
import { parseBody } from "@/lib/judges/remote";
import { readDraft } from "@/lib/rubrics/drafts";
import { openRubricContext, type RubricContext } from "@/lib/scoring/rubric-context";
import { basisOf, describeChangeOfBasis, type SearchBasis } from "./search-basis";
import type { SearchLog } from "./search-log";

const fileOf = (repo: string, rubric: string) =>
  localFile(repo, `improve-${encodeURIComponent(rubric).slice(0, 200)}.json`);

const keptSchema = z.object({ hash: z.string(), log: z.string() });

/** `basis` is absent from the log of an older build. */
type KeptSearch = SearchLog & { basis?: SearchBasis };

/** A local log, so that the screen still has it after a look at a survivor. */
export function saveLastSearch(rubricContext: RubricContext, search: SearchLog): void {
  const { repo, draft } = rubricContext;
  const log = JSON.stringify({ ...search, basis: basisOf(rubricContext, search) } satisfies KeptSearch);
  writeAtomically(fileOf(repo, draft.name).path, JSON.stringify({ hash: hashOf(log), log }));
}

/** A log that is not as it was written counts as none. */
export function readLastSearch(repo: string, rubric: string): KeptSearch | null {
  const kept = keptSchema.safeParse(parseBody(readTextIfPresent(fileOf(repo, rubric)) ?? "")).data;
  return kept && hashOf(kept.log) === kept.hash ? (JSON.parse(kept.log) as KeptSearch) : null;
}

export interface LastSearch extends SearchLog {
  /** What has changed since, if that makes its result out of date. */
  outdated: string | null;
}

export async function readLastSearchView(repo: string, rubric: string): Promise<LastSearch | null> {
  const kept = readLastSearch(repo, readDraft(repo, rubric).name);
  if (!kept) return null;
  const { basis, ...log } = kept;
  const outdated = basis && describeChangeOfBasis(basis, basisOf(await openRubricContext(repo, rubric), log));
  return { ...log, outdated: outdated ?? null };
}
