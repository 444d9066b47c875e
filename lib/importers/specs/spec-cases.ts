import { requireCommit } from "@/lib/git/repository";
import { listFilesAt, readBlobs } from "@/lib/git/trees";
import { pathMatcher } from "@/lib/rubrics/applies";
import { cutSubjects, MAX_SOURCE_BYTES, TOO_LARGE } from "@/lib/subjects/cut-subjects";
import { type Findings, type ImportOptions, inChunks, noFindings } from "../findings";
import type { SpecsSource } from "./specs-source";

/** The subjects of the files that match, as they are at a commit. */
export async function findSpecCases(
  repo: string,
  source: SpecsSource,
  options: ImportOptions,
): Promise<Findings> {
  const commit = requireCommit(repo, source.commit);
  const isWanted = pathMatcher({ include: source.globs });
  const files = (await listFilesAt(repo, commit)).filter(({ path }) => isWanted(path));
  const findings = noFindings();
  if (files.length === 0) {
    findings.warnings.push(
      `No file at ${source.commit} matches ${source.globs.join(", ")}. Globs start at the top of the repository, and only committed files count.`,
    );
  }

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
        ? await cutSubjects(source.subject, path, content)
        : { subjects: [], skipped: size > MAX_SOURCE_BYTES ? TOO_LARGE : "not in this partial clone" };
      if (skipped) findings.skipped.push({ where: path, reason: skipped });
      for (const { state, line } of subjects) {
        findings.candidates.push({ case: { state, origin: { kind: "spec", commit, line } } });
      }
    }
    done += chunk.length;
    options.onProgress?.({ done, total: files.length, unit: "files" });
  }
  return findings;
}
