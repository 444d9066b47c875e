import { RubricError } from "@/lib/base/errors";
import { UPGRADE } from "@/lib/base/upgrade";
import { globMatcher, pathMatcher } from "@/lib/rubrics/applies";
import { type Gate, gateSchema } from "@/lib/rubrics/gate-schema";
import type { Version } from "@/lib/rubrics/version-schema";
import type { LiveVersion } from "@/lib/rubrics/versions";
import type { CheckRecord } from "../check-result";
import { commandGate, goldenGate } from "./command-gates";
import { diffGate, isDiffGate } from "./diff-gates";
import { type GateContext, type RubricGateContext, touchedPaths } from "./gate-context";
import type { GateOutcome } from "./gate-outcome";
import { revertsGate } from "./reverts-gate";

/** A kind or a key from a later release would be passed over in silence, so it is refused. */
export function gatesOf({ rubric, version, gates }: Version): Gate[] {
  return gates.map((gate) => {
    const known = gateSchema.safeParse(gate).data;
    if (known) return known;
    throw new RubricError(
      "input",
      `${rubric} v${version} has a "${gate.kind}" gate that this release cannot read. ${UPGRADE}.`,
    );
  });
}

/** Null for a gate about a change, when loose files are checked. */
async function runGate(
  gate: Gate,
  role: Version["role"],
  context: RubricGateContext,
): Promise<GateOutcome | null> {
  if (gate.kind === "command") return commandGate(gate, context);
  if (gate.kind === "golden") return goldenGate(gate, context);
  const { change } = context.scope;
  if (!change) return null;
  if (isDiffGate(gate))
    return diffGate(gate, { paths: touchedPaths(context.scope), patch: change.patch }, role);
  if (gate.kind === "reverts-cleanly") return revertsGate(gate, context, change);
  const { coverageGate, mutationGate } = await import("./report-gates");
  return gate.kind === "coverage" ? coverageGate(gate, context, change) : mutationGate(gate, context, change);
}

/** Each gate's outcome in order, if the rubric's globs match the scope. */
export async function applyGates(
  gates: readonly Gate[],
  { applies: globs, role }: Pick<Version, "applies" | "role">,
  context: GateContext,
): Promise<(GateOutcome & { gate: Gate; index: number })[]> {
  const applies = pathMatcher(globs);
  // The workbench's own files count here, so that a `paths` gate can guard them.
  if (!touchedPaths(context.scope).some(globMatcher(globs))) return [];
  const outcomes = [];
  for (const [index, gate] of gates.entries()) {
    const outcome = await runGate(gate, role, { ...context, applies });
    if (outcome) outcomes.push({ ...outcome, gate, index });
  }
  return outcomes;
}

export async function runGates({ version, mode }: LiveVersion, context: GateContext): Promise<CheckRecord[]> {
  const isMerge = version.role === "merge";
  const verdicts = { pass: "pass", fail: isMerge ? "advisory" : "fail", unknown: "unchecked" } as const;
  const outcomes = await applyGates(gatesOf(version), version, context);
  return outcomes.map(({ gate, index, status, headline, output, path, line }) => ({
    rubric: version.rubric,
    version: version.version,
    path: path ?? null,
    line: line ?? null,
    endLine: line ?? null,
    score: null,
    verdict: verdicts[status],
    headline,
    threshold: null,
    mode,
    blocking: status !== "pass" && mode === "enforce" && !isMerge,
    model: null,
    cut: null,
    gate: { kind: gate.kind, index, status, output },
    repair: status === "fail" ? (gate.repair ?? version.repair) : undefined,
  }));
}
