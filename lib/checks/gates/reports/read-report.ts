import { statSync } from "node:fs";
import { posix } from "node:path";
import { isRubricError } from "@/lib/base/errors";
import { repoFile } from "@/lib/base/files/layout";
import { readBytesIfPresent } from "@/lib/base/files/read";
import type { GateOf } from "@/lib/rubrics/gate-schema";
import { type Measure, type Report, reportText } from "./measures";
import { placeFiles } from "./place-files";
import { readCoverage } from "./read-coverage";
import { readMutation } from "./read-mutation";

export type ReportGate = GateOf<"coverage" | "mutation">;

export interface PlacedReport {
  /** By the path in the repository. */
  measures: Map<string, Measure>;
  madeAt: number;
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
  return { measures, madeAt: Math.min(stat.mtimeMs, report.madeAt ?? Infinity) };
}
