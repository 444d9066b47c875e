import { type FileEdit, readFileEdits } from "@/lib/base/git/file-edits";
import { isShallow } from "@/lib/base/git/repository";
import { readBlobs } from "@/lib/base/git/trees";
import { inChunks } from "@/lib/base/in-chunks";
import { pathMatcher } from "@/lib/rubrics/applies";
import { concerned } from "@/lib/subjects/concerned";
import { MAX_SOURCE_BYTES } from "@/lib/subjects/extract-subjects";
import { isGenerated } from "@/lib/subjects/generated";
import type { CodeSubjectKind } from "@/lib/subjects/kinds";
import { languageOf } from "@/lib/subjects/languages";
import { normalizeSource } from "@/lib/subjects/normalize-source";
import { type FoundCases, type ImportOptions, noFindings } from "../found-cases";
import { findDeletedComments } from "./deleted-comments";
import { findEarlierForms } from "./earlier-forms";
import type { WantedCode } from "./present-cases";
import type { PastSubject } from "./revision";
import type { SpecsSource } from "./specs-source";

const USUAL_DEPTH = 1000;
const SHALLOW =
  'This is a shallow clone, so only part of its history was searched. Run "git fetch --unshallow".';

/** Null for a kind that declares no past cases. */
const FINDERS: Record<CodeSubjectKind, typeof findEarlierForms | null> = {
  file: findEarlierForms,
  test: findEarlierForms,
  comment: findDeletedComments,
  function: null,
  node: null,
};

async function findInEdit(
  edit: FileEdit,
  blobs: Map<string, Buffer>,
  { assertions }: SpecsSource,
  { selection, globs, followsCheck }: WantedCode,
): Promise<readonly PastSubject[]> {
  const [before, after] = [edit.oldBlob, edit.blob].map((blob) => {
    const content = blobs.get(blob);
    return content && content.length <= MAX_SOURCE_BYTES ? normalizeSource(content.toString()) : undefined;
  });
  if (before === undefined || after === undefined) return [];
  if (followsCheck && isGenerated({ path: edit.oldPath, content: Buffer.from(before) }, globs.include))
    return [];
  const revision = { path: edit.oldPath, before, after };
  return concerned(
    selection,
    (await FINDERS[selection.subject]?.(revision, { ...selection, assertions })) ?? [],
  );
}

/** Code that a later commit improved on, each case with a suggested `fail`. */
export async function findPastCases(
  repo: string,
  source: SpecsSource,
  wanted: WantedCode,
  at: { tip: string; pathsAtTip: ReadonlySet<string> },
  options: ImportOptions,
): Promise<FoundCases> {
  const findings = noFindings();
  if (isShallow(repo)) findings.warnings.push(SHALLOW);
  const isWanted = pathMatcher(wanted.globs);
  const edits = (await readFileEdits(repo, { ...at, depth: source.depth ?? USUAL_DEPTH })).filter(
    ({ lastPath, oldPath, oldBlob, blob }) => oldBlob !== blob && isWanted(lastPath) && languageOf(oldPath),
  );

  let done = 0;
  for (const chunk of inChunks(edits, 100)) {
    options.signal?.throwIfAborted();
    const blobs = await readBlobs(
      repo,
      chunk.flatMap(({ oldBlob, blob }) => [oldBlob, blob]),
    );
    for (const edit of chunk) {
      for (const { state, line, evidence } of await findInEdit(edit, blobs, source, wanted)) {
        const note = `Commit ${edit.commit.slice(0, 9)} ("${edit.title}") ${evidence}.`;
        findings.candidates.push({
          case: {
            group: edit.lastPath,
            state,
            origin: { kind: "spec", commit: edit.parent, line, changedBy: edit.commit },
          },
          labels: [{ label: "fail", source: "history", suggested: true, note }],
        });
      }
    }
    done += chunk.length;
    options.onProgress?.({ done, total: edits.length, unit: "past edits" });
  }
  return findings;
}
