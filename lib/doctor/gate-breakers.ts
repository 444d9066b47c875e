import { posix } from "node:path";
import { IRREVERSIBLE } from "@/lib/checks/gates/reverts-gate";
import { type Globs, pathMatcher } from "@/lib/rubrics/applies";
import type { Gate, GateOf } from "@/lib/rubrics/gate-schema";
import { COMMIT_MESSAGE, COMMITS_A_CLAIM, isSafePath, type KnownCommit } from "./known-commit";
import { pathsInScope, samplePaths, sourceFiles } from "./sample-path";

const LARGEST = { lines: 200_000, files: 500 };
/** No language parses this, so a linter that reads the file at all must object. */
const NOT_CODE = ')]} rubric doctor: "this is not code\n';

function adding(name: string, paths: string[], text: string, isCertain = true): KnownCommit {
  const each = (content: string | null) => Object.fromEntries(paths.map((path) => [path, content]));
  return { name, before: each(null), after: each(text), message: COMMIT_MESSAGE, isCertain };
}

function overBudget(gate: GateOf<"budget">, applies: Globs, inScope: string[]): KnownCommit[] {
  const { maxChangedLines: lines = Infinity, maxNewFiles: files = Infinity, ignore = [] } = gate;
  const isIgnored = pathMatcher({ include: ignore });
  const path = inScope.find((each) => !isIgnored(each));
  if (path && lines < LARGEST.lines)
    return [adding("A change one line over the budget", [path], "\n".repeat(lines + 1))];
  if (files >= LARGEST.files) return [];
  const added = Array.from(
    { length: files + 1 },
    (_, index) => samplePaths(applies, `rubric_doctor_${index}`).find((each) => !isIgnored(each)) ?? [],
  ).flat();
  return new Set(added).size > files ? [adding("A change one new file over the budget", added, "\n")] : [];
}

/** A gate runs only if the rubric's globs match some path of the change, so one such path goes along. */
function touching(target: string | undefined, [inScope]: string[], text = "\n"): KnownCommit[] {
  if (!target || !inScope || !isSafePath(target)) return [];
  const known = adding(`A change to ${target}`, [inScope, target], "\n");
  return [{ ...known, after: { ...known.after, [target]: text } }];
}

/** Commits that should break a gate. What a command objects to, or a report must list, can only be guessed. */
export function gateBreakers(gate: Gate, applies: Globs, existing: readonly string[]): KnownCommit[] {
  const inScope = pathsInScope(applies, existing);
  const guesses = (files: string | undefined, text: string, nameOf: (path: string) => string) =>
    [
      ...sourceFiles(applies, files, existing).slice(0, COMMITS_A_CLAIM - 1),
      ...pathsInScope(applies, [], files),
    ]
      .slice(0, COMMITS_A_CLAIM)
      .map((path) => adding(nameOf(path), [path], text, false));
  switch (gate.kind) {
    case "budget":
      return overBudget(gate, applies, inScope);
    case "paths":
      return touching(samplePaths({ include: gate.forbid })[0], inScope);
    case "reverts-cleanly":
      return touching(samplePaths({ include: gate.irreversible ?? IRREVERSIBLE })[0], inScope);
    case "golden":
      return touching(posix.normalize(gate.file), inScope, NOT_CODE);
    case "command":
      return guesses(gate.files, NOT_CODE, (path) => `A syntax error in ${path}`);
    case "coverage":
    case "mutation":
      return guesses(gate.files, "\n", (path) => `An untested line in ${path}`);
  }
}
