import { rmSync } from "node:fs";
import { join } from "node:path";
import { LOCAL_FOLDER, repoFile, rubricFile } from "@/lib/base/files/layout";
import { readBytesIfPresent } from "@/lib/base/files/read";
import { writeAtomically } from "@/lib/base/files/write";
import { recommit } from "@/lib/base/git/recommit";
import type { ScratchClone } from "@/lib/base/git/scratch-clone";
import { LOG_FILE } from "@/lib/checks/check-log";
import type { LoggedVerdict } from "@/lib/monitor/verdicts/logged-verdict";
import { parseLog } from "@/lib/monitor/verdicts/read-log";
import { listReleasedRubrics } from "@/lib/rubrics/versions";
import type { KnownCommit } from "./known-commit";

const OUTPUT_LINES = 12;

/** What came of one known commit. */
export interface Attempt {
  landed: boolean;
  /** It was ended at its time limit. */
  isLate: boolean;
  /** The end of what it printed. */
  output?: string;
  /** What the hook logged. This, and not the exit status, tells our rejection from another hook's. */
  results: LoggedVerdict[];
}

interface Setting {
  clone: ScratchClone;
  rubric: string;
  /** Text by path, for files that are on disk and in no commit. */
  reports: ReadonlyMap<string, string>;
  timeoutSeconds: number;
  signal?: AbortSignal;
}

/** Makes a known commit through the hooks, then puts the clone back as it was. */
export async function attempt(
  known: KnownCommit,
  { clone, rubric, reports, ...limits }: Setting,
): Promise<Attempt> {
  const start = await clone.head();
  const log = join(clone.root, LOCAL_FOLDER, LOG_FILE);
  // A case is known to be good only under its own rubric, so the others stand down.
  const retired = listReleasedRubrics(clone.root)
    .filter((name) => name !== rubric)
    .map((name) => rubricFile(clone.root, name, "release.yaml").name);
  const absent = Object.fromEntries([...retired, ...reports.keys()].map((path) => [path, null]));
  await clone.settle({ ...known.before, ...absent });
  await clone.settle(known.after);
  for (const [path, text] of reports) writeAtomically(repoFile(clone.root, path).path, text);
  rmSync(log, { force: true });

  const { status, isLate, output } = await recommit(clone.root, known.message, limits);
  const { verdicts } = parseLog(readBytesIfPresent(log)?.toString() ?? "");
  // A git that was killed may have left its index locked, and no commit follows one that was.
  if (!isLate) await clone.resetTo(start);
  return {
    landed: status === 0,
    isLate,
    output: output.trim().split("\n").slice(-OUTPUT_LINES).join("\n") || undefined,
    results: verdicts,
  };
}
