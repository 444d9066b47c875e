import { RubricError } from "@/lib/base/errors";
import { readBlobs, type TreeFile } from "@/lib/base/git/trees";
import { inChunks } from "@/lib/base/in-chunks";
import { nearestWord } from "@/lib/base/text/did-you-mean";
import { plural } from "@/lib/base/text/format";
import { gapIn } from "@/lib/checks/touched/touched";
import {
  type CodeSelection,
  type Extraction,
  extractSubjects,
  MAX_SOURCE_BYTES,
  TOO_LARGE,
} from "@/lib/subjects/extract-subjects";
import { isGenerated } from "@/lib/subjects/generated";
import { caseIdOf } from "@/lib/subjects/identity";
import { KINDS } from "@/lib/subjects/kinds";
import { SELECTOR_NAMES } from "@/lib/subjects/selectors";
import { skipsIn } from "../commits/skips-in";
import { type FoundCases, type ImportOptions, noFindings, type Skip } from "../found-cases";
import { presumedGood } from "../presumed-good";
import type { Wanted } from "../wanted";

export type WantedCode = Wanted & { selection: CodeSelection };

async function cut(
  { selection, globs, followsCheck }: WantedCode,
  { path, size }: TreeFile,
  content: Buffer | undefined,
): Promise<Extraction> {
  if (!content) {
    const skipped = size > MAX_SOURCE_BYTES ? TOO_LARGE : "not in this partial clone";
    return { subjects: [], skipped, gap: "unreadable" };
  }
  if (followsCheck && isGenerated({ path, content }, globs.include))
    return { subjects: [], skipped: "generated", gap: "generated" };
  return extractSubjects(selection, path, content);
}

/** Most files have no catch block, and that is no fault of theirs. */
async function skipsOf(
  { selection, followsCheck }: WantedCode,
  path: string,
  found: Extraction,
): Promise<Skip[]> {
  if (!found.skipped) return [];
  if (followsCheck && found.gap)
    return skipsIn(await gapIn(path, KINDS[selection.subject].finder.reads, found));
  return !followsCheck || found.unread?.length ? [{ where: path, reason: found.skipped }] : [];
}

function nothingFound({ subject, select, when }: CodeSelection, files: number): string {
  const pattern = typeof select === "object" ? select.pattern : undefined;
  const meant = typeof pattern === "string" ? nearestWord(pattern, SELECTOR_NAMES) : undefined;
  const fix = meant ? `Did you mean "${meant}"?` : `Widen the globs${select ? " or the selector" : ""}.`;
  return `No ${subject}${when ? ` that matches ${when}` : ""} is in the ${plural(files, "matching file")}. ${fix}`;
}

/** The subjects of some files, as they are at a commit. */
export async function findPresentCases(
  repo: string,
  wanted: WantedCode,
  { commit, files }: { commit: string; files: TreeFile[] },
  options: ImportOptions,
): Promise<FoundCases> {
  const findings = noFindings();
  const labels = wanted.presumeGood ? presumedGood(commit) : [];
  const selectorFaults = new Set<string>();
  const counts = { done: 0, parsed: 0, holding: 0 };
  for (const chunk of inChunks(files, 200)) {
    options.signal?.throwIfAborted();
    const blobs = await readBlobs(
      repo,
      chunk.filter(({ size }) => size <= MAX_SOURCE_BYTES).map(({ blob }) => blob),
    );
    for (const file of chunk) {
      const found = await cut(wanted, file, blobs.get(file.blob));
      findings.skipped.push(...(await skipsOf(wanted, file.path, found)));
      if (found.gap === "selector") selectorFaults.add(`${found.skipped}.`);
      if (found.unread) counts.parsed++;
      if (found.subjects.length > 0) counts.holding++;
      for (const { state, line } of found.subjects) {
        findings.candidates.push({ case: { state, origin: { kind: "spec", commit, line } }, labels });
      }
    }
    counts.done += chunk.length;
    options.onProgress?.({ done: counts.done, total: files.length, unit: "files" });
  }
  if (selectorFaults.size > 0 && counts.parsed === 0)
    throw new RubricError("input", [...selectorFaults].join("\n"));
  if (!wanted.followsCheck || files.length === 0) return findings;
  if (counts.holding === 0) return { ...findings, warnings: [nothingFound(wanted.selection, files.length)] };
  const found = plural(findings.candidates.length, wanted.selection.subject);
  const repeats =
    findings.candidates.length - new Set(findings.candidates.map((each) => caseIdOf(each.case.state))).size;
  const aside =
    repeats > 0 ? ` Those that are alike within a file are one case, which leaves out ${repeats}.` : "";
  return {
    ...findings,
    summary: `Found ${found} in ${counts.holding} of ${plural(files.length, "file")}.${aside}`,
  };
}
