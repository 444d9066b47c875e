import { diffCommits } from "@/lib/base/git/diffs";
import { readCommit } from "@/lib/base/git/history";
import { patchAdding } from "@/lib/base/git/patch";
import { workingTree } from "@/lib/base/git/snapshots";
import type { ContextKind } from "@/lib/subjects/context";
import { contextBuilder } from "@/lib/subjects/contexts/build-context";
import { MissingParserError } from "@/lib/subjects/parser-files";
import type { Scope } from "./scope";
import type { PlacedSubject } from "./touched/touched";

/** Each subject with its context, from the same place as the subject: the index, the disk or a commit. */
export async function withScopeContext<Placed extends PlacedSubject>(
  repo: string,
  scope: Scope,
  subjects: readonly Placed[],
  { kinds, languages }: { kinds: readonly ContextKind[]; languages?: readonly string[] },
): Promise<Placed[]> {
  const paths = new Set(subjects.map(({ path }) => path));
  const sources = new Map(
    (await scope.read((path) => paths.has(path))).map(({ path, content }) => [path, content.toString()]),
  );
  const build = contextBuilder(repo, languages);
  let hash: Promise<string> | undefined;
  const tree = (): Promise<string> => (hash ??= scope.change?.result() ?? workingTree(repo));

  const found: Placed[] = [];
  for (const subject of subjects) {
    const { state, path, line, endLine, commit } = subject;
    const source = sources.get(path ?? "");
    const file =
      path && line && source !== undefined ? { path, source, line, endLine: endLine ?? line } : undefined;
    async function patch(): Promise<string | undefined> {
      if (commit) return (await diffCommits(repo, [await readCommit(repo, commit)])).get(commit)?.patch;
      // A loose file is judged as if all of it were new.
      return scope.change?.patch ?? (file && patchAdding(file.path, file.source));
    }
    try {
      found.push(
        subject.error ? subject : { ...subject, context: await build({ state, file, tree, patch }, kinds) },
      );
    } catch (error) {
      if (!(error instanceof MissingParserError)) throw error;
      found.push({ ...subject, error: error.message });
    }
  }
  return found;
}
