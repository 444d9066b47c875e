import { posix } from "node:path";
import { IRREVERSIBLE } from "@/lib/checks/gates/reverts-gate";
import { type Globs, gateMatcher, globMatcher } from "@/lib/rubrics/applies";
import type { Gate, GateOf } from "@/lib/rubrics/gate-schema";
import { COMMIT_MESSAGE, COMMITS_A_CLAIM, isSafePath, type KnownCommit } from "./known-commit";
import { gateSamples, pathsInScope, samplePaths, sourceFiles } from "./sample-path";

const LARGEST = { lines: 200_000, files: 500 };
/** No language parses this, so a linter that reads the file at all must object. */
const NOT_CODE = ')]} rubric doctor: "this is not code\n';

function adding(name: string, paths: string[], text: string, isCertain = true): KnownCommit {
  const each = (content: string | null) => Object.fromEntries(paths.map((path) => [path, content]));
  return { name, before: each(null), after: each(text), message: COMMIT_MESSAGE, isCertain };
}

function overBudget(gate: GateOf<"budget">, applies: Globs, inScope: string[]): KnownCommit[] {
  const { maxChangedLines: lines = Infinity, maxNewFiles: files = Infinity, ignore = [] } = gate;
  const isIgnored = gateMatcher(ignore);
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

/** The guarded path goes alone, as a user would commit it. */
function touching(globs: readonly string[], applies: Globs, existing: readonly string[]): KnownCommit[] {
  const runsFor = globMatcher(applies);
  const target = [...gateSamples(globs, existing), ...existing.filter(gateMatcher(globs))].find(
    (path) => runsFor(path) && isSafePath(path),
  );
  return target ? [adding(`A change to ${target}`, [target], "\n")] : [];
}

/** A golden gate is about the code that the rubric applies to. So if its file is not among that, some goes along. */
function changingGolden(file: string, applies: Globs, [code]: string[]): KnownCommit[] {
  if (!isSafePath(file)) return [];
  if (globMatcher(applies)(file)) return [adding(`A change to ${file}`, [file], NOT_CODE)];
  if (!code) return [];
  const known = adding(`A change to ${code} and ${file}`, [code, file], "\n");
  return [{ ...known, after: { ...known.after, [file]: NOT_CODE } }];
}

/** Commits that should break a gate. What a command objects to, or a report must list, can only be guessed. */
export function gateBreakers(gate: Gate, applies: Globs, existing: readonly string[]): KnownCommit[] {
  const inScope = pathsInScope(applies, existing);
  const guesses = (files: string | undefined, text: string, nameOf: (path: string) => string) =>
    [
      ...new Set([
        ...sourceFiles(applies, files, existing).slice(0, COMMITS_A_CLAIM - 1),
        ...pathsInScope(applies, existing, files),
      ]),
    ]
      .slice(0, COMMITS_A_CLAIM)
      .map((path) => adding(nameOf(path), [path], text, false));
  switch (gate.kind) {
    case "budget":
      return overBudget(gate, applies, inScope);
    case "paths":
      return touching(gate.forbid, applies, existing);
    case "reverts-cleanly":
      return touching(gate.irreversible ?? IRREVERSIBLE, applies, existing);
    case "golden":
      return changingGolden(posix.normalize(gate.file), applies, inScope);
    case "command":
      return guesses(gate.files, NOT_CODE, (path) => `A syntax error in ${path}`);
    case "coverage":
    case "mutation":
      return guesses(gate.files, "\n", (path) => `An untested line in ${path}`);
  }
}
