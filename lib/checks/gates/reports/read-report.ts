import { statSync } from "node:fs";
import { join, posix } from "node:path";
import { isRubricError } from "@/lib/base/errors";
import { repoFile, strayingOf } from "@/lib/base/files/layout";
import { readBytesIfPresent } from "@/lib/base/files/read";
import type { GateOf } from "@/lib/rubrics/gate-schema";
import { type Measure, type Report, reportText } from "./measures";
import { leaveOutNocov } from "./nocov";
import { placeFiles } from "./place-files";
import { readCoverage } from "./read-coverage";
import { readMutation } from "./read-mutation";

export type ReportGate = GateOf<"coverage" | "mutation">;

export interface PlacedReport {
  /** By the path in the repository. */
  measures: Map<string, Measure>;
  madeAt: number;
}

/** Empty for a file that is gone, or a link that may not be followed. */
function sourceOf(repo: string, name: string): string {
  const path = join(repo, name);
  const isReadable = !strayingOf(repo, path) && statSync(path, { throwIfNoEntry: false })?.isFile();
  return (isReadable && readBytesIfPresent(path)?.toString()) || "";
}

/** A gate's report as it is on disk, for the files that are `known`, or else why it is of no use. */
export function readReport(
  repo: string,
  gate: ReportGate,
  known: ReadonlySet<string>,
): PlacedReport | { problem: string } {
  const name = posix.normalize(gate.report);
  const { path } = repoFile(repo, name);
  const stat = statSync(path, { throwIfNoEntry: false });
  const bytes = stat?.isFile() ? readBytesIfPresent(path) : undefined;
  if (!stat || !bytes) return { problem: `${name} is missing.` };

  let report: Report;
  try {
    report = (gate.kind === "coverage" ? readCoverage : readMutation)(reportText(bytes));
  } catch (error) {
    if (isRubricError(error)) return { problem: `${name} cannot be read: ${error.message}.` };
    throw error;
  }
  const measures = placeFiles(report, name, known);
  if (measures.size === 0) return { problem: `${name} names no file of this repository.` };
  if (report.isSimpleCov)
    for (const [file, measure] of measures) leaveOutNocov(measure, sourceOf(repo, file));
  return { measures, madeAt: Math.min(stat.mtimeMs, report.madeAt ?? Infinity) };
}
