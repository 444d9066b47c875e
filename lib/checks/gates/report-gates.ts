import { changedLines, splitPatch } from "@/lib/base/git/patch";
import { someOf } from "@/lib/base/text/format";
import type { GateOf } from "@/lib/rubrics/gate-schema";
import type { CheckedChange } from "../scope";
import type { RubricGateContext } from "./gate-context";
import { type GateOutcome, unknown, worstStatus } from "./gate-outcome";
import { packageMatcher, packageOf } from "./packages";
import { type FreshReport, freshReport } from "./reports/fresh-report";
import type { Measure } from "./reports/measures";

const PLACES_LISTED = 20;

/** 0 of 0 is NaN, which no comparison would ever fail. */
function against(least: number, { reached, of }: Measure, what: string): GateOutcome {
  if (of === 0) return unknown(`There are no ${what} to count.`);
  // Rounded down, so that a figure under the limit never reads as equal to it.
  const percent = Math.floor((1000 * reached) / of) / 10;
  return {
    status: (100 * reached) / of >= least ? "pass" : "fail",
    headline: `${reached} of ${of} ${what} (${percent}%, at least ${least}%).`,
  };
}

/** Each package that the change touches. Files in none make one more: with no `packages`, the whole report. */
function byPackage(
  { measures, touched }: FreshReport,
  packages: readonly string[] | undefined,
  least: number,
  what: string,
): GateOutcome[] {
  const isPackage = packageMatcher(packages);
  const folderOf = (path: string) => packageOf(path, isPackage);
  const totals = new Map<string, Measure>();
  for (const [path, { reached, of }] of measures) {
    const sum = totals.get(folderOf(path)) ?? { reached: 0, of: 0 };
    totals.set(folderOf(path), { reached: sum.reached + reached, of: sum.of + of });
  }
  const names = packages?.length ? new Set(touched.map(folderOf)) : [""];
  return [...names].flatMap((name) => {
    const total = totals.get(name);
    // A spec outside every package is in none, and where nothing else is there is no figure to ask for.
    if (!total && name === "") return [];
    return against(least, total ?? { reached: 0, of: 0 }, `${what} in ${name || "the package"}`);
  });
}

function onChangedLines({ measures, changed }: FreshReport, patch: string, least: number): GateOutcome {
  const patches = new Map(splitPatch(patch).map(({ path, text }) => [path, text]));
  const hidden = changed.filter((path) => /\nBinary files /.test(patches.get(path) ?? "\nBinary files "));
  if (hidden.length > 0) return unknown(`Git shows no changed lines of ${someOf(hidden)}.`);
  const lines = changed.flatMap((path) =>
    changedLines(patches.get(path) ?? "").added.flatMap((line) => {
      const hits = measures.get(path)?.hits?.get(line);
      return hits === undefined ? [] : { path, line, hits };
    }),
  );
  if (lines.length === 0) return { status: "pass", headline: "No line that can run was added." };
  const missed = lines.filter(({ hits }) => hits === 0);
  const outcome = against(
    least,
    { reached: lines.length - missed.length, of: lines.length },
    "changed lines covered",
  );
  if (outcome.status === "pass") return outcome;
  const places = missed.map(({ path, line }) => `${path}:${line}`);
  return {
    ...outcome,
    path: missed[0]?.path,
    line: missed[0]?.line,
    output: `Not run: ${someOf(places, PLACES_LISTED)}`,
  };
}

function combined(outcomes: GateOutcome[]): GateOutcome {
  const status = worstStatus(outcomes.map((outcome) => outcome.status));
  return {
    ...outcomes.find((outcome) => outcome.status === status),
    status,
    headline: outcomes.map(({ headline }) => headline).join(" ") || "No measured package is touched.",
  };
}

export async function coverageGate(
  gate: GateOf<"coverage">,
  context: RubricGateContext,
  change: CheckedChange,
): Promise<GateOutcome> {
  const report = await freshReport(gate, context, change);
  if ("status" in report) return report;
  const { minChanged, minPackage, packages } = gate;
  return combined([
    ...(minChanged === undefined ? [] : [onChangedLines(report, change.patch, minChanged)]),
    ...(minPackage === undefined ? [] : byPackage(report, packages, minPackage, "lines covered")),
  ]);
}

export async function mutationGate(
  gate: GateOf<"mutation">,
  context: RubricGateContext,
  change: CheckedChange,
): Promise<GateOutcome> {
  const report = await freshReport(gate, context, change);
  return "status" in report
    ? report
    : combined(byPackage(report, gate.packages, gate.minScore, "mutants caught"));
}
