import { RubricError } from "@/lib/base/errors";
import { requireCommit } from "@/lib/base/git/repository";
import { listFilesAt, readBlobs, type TreeFile } from "@/lib/base/git/trees";
import { inChunks } from "@/lib/base/in-chunks";
import type { Candidate } from "@/lib/cases/add-cases";
import { pathMatcher } from "@/lib/rubrics/applies";
import { extractSubjects, MAX_SOURCE_BYTES, TOO_LARGE } from "@/lib/subjects/extract-subjects";
import { caseIdOf } from "@/lib/subjects/identity";
import { KINDS } from "@/lib/subjects/kinds";
import { type FoundCases, type ImportOptions, noFindings } from "../found-cases";
import { findMutantCases } from "./mutant-cases";
import { findPastCases } from "./past-cases";
import { sampleOf } from "./sample";
import type { SpecsSource } from "./specs-source";

async function findPresentCases(
  repo: string,
  source: SpecsSource,
  { commit, files }: { commit: string; files: TreeFile[] },
  options: ImportOptions,
): Promise<FoundCases> {
  const findings = noFindings();
  const note = `Presumed good: it is committed at ${commit.slice(0, 9)}.`;
  const labels: Candidate["labels"] =
    source.presumeGood && KINDS[source.subject].isPresumedGood
      ? [{ label: "pass", source: "history", note }]
      : [];
  let done = 0;
  for (const chunk of inChunks(files, 200)) {
    options.signal?.throwIfAborted();
    const blobs = await readBlobs(
      repo,
      chunk.filter(({ size }) => size <= MAX_SOURCE_BYTES).map(({ blob }) => blob),
    );
    for (const { path, blob, size } of chunk) {
      const content = blobs.get(blob);
      const { subjects, skipped } = content
        ? await extractSubjects(source, path, content)
        : { subjects: [], skipped: size > MAX_SOURCE_BYTES ? TOO_LARGE : "not in this partial clone" };
      if (skipped) findings.skipped.push({ where: path, reason: skipped });
      for (const { state, line } of subjects) {
        findings.candidates.push({ case: { state, origin: { kind: "spec", commit, line } }, labels });
      }
    }
    done += chunk.length;
    options.onProgress?.({ done, total: files.length, unit: "files" });
  }
  return findings;
}

/** Tells whether code is new to its group, whatever the file was called, and remembers it. */
function firstSightings(present: readonly Candidate[]): (candidate: Candidate) => boolean {
  const keyOf = ({ case: { group, state } }: Candidate) =>
    caseIdOf(group ? { ...state, path: group } : state);
  const seen = new Set(present.map(keyOf));
  return (candidate) => seen.size < seen.add(keyOf(candidate)).size;
}

/** The subjects of the files that match, as they are at a commit, and bad cases to set against them. */
export async function findSpecCases(
  repo: string,
  source: SpecsSource,
  options: ImportOptions,
): Promise<FoundCases> {
  const { testsHeld, pastCases } = KINDS[source.subject];
  if (testsHeld === "none" && (source.mutants || source.earlier)) {
    throw new RubricError(
      "input",
      `Mutants and earlier forms are made from tests, not ${source.subject}s. Leave them out, or use the subject test or file.`,
    );
  }
  const commit = requireCommit(repo, source.commit);
  const tree = await listFilesAt(repo, commit);
  const isWanted = pathMatcher({ include: source.globs });
  const files = tree.filter(({ path }) => isWanted(path));
  const present = await findPresentCases(repo, source, { commit, files }, options);
  if (files.length === 0) {
    present.warnings.push(
      `No file at ${source.commit} matches ${source.globs.join(", ")}. Globs start at the top of the repository, and only committed files count.`,
    );
  }

  const originals = sampleOf(present.candidates, source);
  const at = { tip: commit, pathsAtTip: new Set(tree.map(({ path }) => path)) };
  const readsHistory = pastCases !== null && source[pastCases];
  const past = readsHistory ? await findPastCases(repo, source, at, options) : noFindings();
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
  };
}
