import { changedLines, splitPatch } from "@/lib/base/git/patch";
import { plural, someOf } from "@/lib/base/text/format";
import { gateMatcher } from "@/lib/rubrics/applies";
import type { Gate, GateOf } from "@/lib/rubrics/gate-schema";
import { isOwnFile } from "@/lib/rubrics/own-files";
import type { Rubric } from "@/lib/rubrics/rubric-schema";
import { type GateOutcome, unknown } from "./gate-outcome";

/** All that these gates read, so that an imported PR is measured as a commit is. */
export interface GateDiff {
  /** With both names of a renamed file. */
  paths: string[];
  patch: string;
}

export type DiffGate = GateOf<"budget" | "paths">;

export function isDiffGate(gate: Gate): gate is DiffGate {
  return gate.kind === "budget" || gate.kind === "paths";
}

/** Git shows no lines for a binary or a file marked `-diff`, and one line for a whole submodule. */
const HIDES_LINES = /\n(Binary files .* differ|GIT binary patch|[+-]Subproject commit [0-9a-f]{40,})(\n|$)/;

function budget(
  { maxChangedLines, maxNewFiles, ignore = [] }: GateOf<"budget">,
  diff: GateDiff,
  role: Rubric["role"],
): GateOutcome {
  const parts = splitPatch(diff.patch);
  if (
    diff.paths.length > 0 &&
    parts.every(({ path }) => path === "" && !diff.patch.startsWith("diff --git "))
  )
    return unknown("The change has no git diff to count.");
  const isIgnored = gateMatcher(ignore);
  // Setting up is never rejected for its size. But a change to the rules or the Action is one to review.
  const files = parts.filter(({ path }) => !isIgnored(path) && (role === "merge" || !isOwnFile(path)));
  const lines = files
    .map(({ text }) => changedLines(text))
    .reduce((sum, { added, removedAt }) => sum + added.length + removedAt.length, 0);
  const newFiles = files.filter(({ text }) => /\nnew file mode /.test(text)).length;

  const limits = [
    { noun: "changed line", count: lines, most: maxChangedLines },
    { noun: "new file", count: newFiles, most: maxNewFiles },
  ].flatMap(({ noun, count, most }) =>
    most === undefined ? [] : { isOver: count > most, words: `${plural(count, noun)} (at most ${most})` },
  );
  const headline = `${limits.map(({ words }) => words).join(", ")}.`;
  if (limits.some(({ isOver }) => isOver)) return { status: "fail", headline };

  const hidden = files.filter(({ text }) => HIDES_LINES.test(text)).map(({ path }) => path);
  if (maxChangedLines === undefined || hidden.length === 0) return { status: "pass", headline };
  return {
    ...unknown(
      `Git shows no lines to count in ${someOf(hidden)}. The gate's "ignore" can leave such files out.`,
    ),
    path: hidden[0],
  };
}

function paths({ forbid }: GateOf<"paths">, diff: GateDiff): GateOutcome {
  const isForbidden = gateMatcher(forbid);
  const touched = diff.paths.filter((path) => isForbidden(path));
  return touched.length === 0
    ? { status: "pass", headline: "No forbidden path is touched." }
    : { status: "fail", headline: `Touches ${someOf(touched)}.`, path: touched[0] };
}

export function diffGate(gate: DiffGate, diff: GateDiff, role: Rubric["role"]): GateOutcome {
  return gate.kind === "budget" ? budget(gate, diff, role) : paths(gate, diff);
}
