import * as z from "zod";
import { hashOf } from "@/lib/base/files/hash";
import { readTextIfPresent } from "@/lib/base/files/read";
import { localFile, writeAtomically } from "@/lib/base/files/write";
import { parseBody } from "@/lib/judges/remote";
import type { SearchLog } from "./search-log";

const fileOf = (repo: string, rubric: string) =>
  localFile(repo, `improve-${encodeURIComponent(rubric).slice(0, 200)}.json`);

const keptSchema = z.object({ hash: z.string(), log: z.string() });

/** A local log, so that the screen still has it after a look at a survivor. */
export function saveLastSearch(repo: string, rubric: string, search: SearchLog): void {
  const log = JSON.stringify(search);
  writeAtomically(fileOf(repo, rubric).path, JSON.stringify({ hash: hashOf(log), log }));
}

/** A log that is not as it was written counts as none. */
export function readLastSearch(repo: string, rubric: string): SearchLog | null {
  const kept = keptSchema.safeParse(parseBody(readTextIfPresent(fileOf(repo, rubric)) ?? "")).data;
  return kept && hashOf(kept.log) === kept.hash ? (JSON.parse(kept.log) as SearchLog) : null;
}
