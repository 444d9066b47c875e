import { RubricError } from "@/lib/base/errors";
import { requireCommit } from "@/lib/base/git/repository";
import { listFilesAt } from "@/lib/base/git/trees";
import type { Candidate } from "@/lib/cases/add-cases";
import { pathMatcher } from "@/lib/rubrics/applies";
import { caseIdOf } from "@/lib/subjects/identity";
import { isCodeKind, KINDS } from "@/lib/subjects/kinds";
import { narrowed } from "@/lib/subjects/selection";
import { type FoundCases, type ImportOptions, noFindings } from "../found-cases";
import { globList, type Wanted } from "../wanted";
import { findMutantCases } from "./mutant-cases";
import { findPastCases } from "./past-cases";
import { findPresentCases, type WantedCode } from "./present-cases";
import { sampleOf } from "./sample";
import type { SpecsSource } from "./specs-source";

/** Tells whether code is new to its group, whatever the file was called, and remembers it. */
function firstSightings(present: readonly Candidate[]): (candidate: Candidate) => boolean {
  const keyOf = ({ case: { group, state } }: Candidate) =>
    caseIdOf(group ? { ...state, path: group } : state);
  const seen = new Set(present.map(keyOf));
  return (candidate) => seen.size < seen.add(keyOf(candidate)).size;
}

/** The subjects of the files that match, as they are at a commit, and bad cases to set against them. */
async function findTreeCases(
  repo: string,
  source: SpecsSource,
  commit: string,
  wanted: WantedCode,
  options: ImportOptions,
): Promise<FoundCases> {
  const { pastCases } = KINDS[wanted.selection.subject];
  const tree = await listFilesAt(repo, commit);
  const isWanted = pathMatcher(wanted.globs);
  const files = tree.filter(({ path }) => isWanted(path));
  const present = await findPresentCases(repo, wanted, { commit, files }, options);
  if (files.length === 0) {
    present.warnings.push(
      `No file at ${source.commit} matches ${globList(wanted.globs).join(", ")}. Globs start at the top of the repository, and only committed files count.`,
    );
  }

  const originals = sampleOf(present.candidates, source);
  const at = { tip: commit, pathsAtTip: new Set(tree.map(({ path }) => path)) };
  const readsHistory = pastCases !== null && source[pastCases];
  const past = readsHistory ? await findPastCases(repo, source, wanted, at, options) : noFindings();
  const mutants = source.mutants
    ? await findMutantCases(originals, source.assertions, options)
    : noFindings();
  if (source.earlier && past.candidates.length === 0) {
    past.warnings.push(
      "No commit in the history that was searched strengthened one of these tests. Search more commits.",
    );
  }

  // Code that came back is not bad, and a mutant must not pass for, or relabel, code that someone wrote.
  const isNew = firstSightings(present.candidates);
  return {
    candidates: [
      ...originals,
      ...sampleOf(past.candidates.filter(isNew), source),
      ...mutants.candidates.filter(isNew),
    ],
    skipped: [...present.skipped, ...mutants.skipped],
    warnings: [...present.warnings, ...past.warnings],
    summary: present.summary,
  };
}

export async function findSpecCases(
  repo: string,
  source: SpecsSource,
  wanted: Wanted,
  options: ImportOptions,
): Promise<FoundCases> {
  const { subject } = wanted.selection;
  if ((!isCodeKind(subject) || KINDS[subject].testsHeld === "none") && (source.mutants || source.earlier)) {
    throw new RubricError(
      "input",
      `Mutants and earlier forms are made from tests, not ${subject}s. Leave them out, or use the subject test or file.`,
    );
  }
  if (!source.globs && !wanted.followsCheck) {
    throw new RubricError(
      "input",
      'Say which files to read with --glob, as in --glob "test/**", or take a rubric\'s with --rubric NAME.',
    );
  }
  const tip = requireCommit(repo, source.commit);
  if (!isCodeKind(subject))
    return (await import("./recent-cases")).findRecentCases(repo, source, { tip, subject }, wanted, options);
  return findTreeCases(
    repo,
    source,
    tip,
    { ...wanted, selection: narrowed(wanted.selection, subject) },
    options,
  );
}
