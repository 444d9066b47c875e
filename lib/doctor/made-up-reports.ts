import { posix } from "node:path";
import type { ReportGate } from "@/lib/checks/gates/reports/read-report";
import type { Gate } from "@/lib/rubrics/gate-schema";
import type { Claim, KnownCommit } from "./known-commit";

export function isReportGate(gate: Gate): gate is ReportGate {
  return gate.kind === "coverage" || gate.kind === "mutation";
}

function lcov(files: [string, string][], isTested: boolean): string {
  const lines = (text: string) => text.split(/(?<=\n)/).map((_, at) => `DA:${at + 1},${Number(isTested)}`);
  return files.flatMap(([path, text]) => [`SF:${path}`, ...lines(text), "end_of_record"]).join("\n");
}

function stryker(files: [string, string][], isTested: boolean): string {
  const mutants = [{ status: isTested ? "Killed" : "Survived" }];
  return JSON.stringify({
    files: Object.fromEntries(files.map(([path, source]) => [path, { source, mutants }])),
  });
}

/**
 * By path, a report for each gate that reads one, since `doctor` does not run the repository's tests.
 * It says that the commit's files are fully tested, except to the gate that should reject them.
 */
export function madeUpReports(
  gates: readonly Gate[],
  { from }: Claim,
  { after }: KnownCommit,
): Map<string, string> {
  const files = Object.entries(after).filter((entry): entry is [string, string] => entry[1] !== null);
  const target = typeof from === "number" ? gates[from] : undefined;
  const untested = target && isReportGate(target) ? posix.normalize(target.report) : undefined;
  return new Map(
    gates.filter(isReportGate).map(({ kind, report }) => {
      const path = posix.normalize(report);
      return [path, (kind === "coverage" ? lcov : stryker)(files, path !== untested)];
    }),
  );
}
