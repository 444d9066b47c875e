import { patchAdding } from "@/lib/base/git/patch";
import { findCommit } from "@/lib/base/git/repository";
import { emptyTree } from "@/lib/base/git/snapshots";
import { contextKindsIn, type Readable } from "@/lib/scoring/request-keys";
import { type RubricContext, wordingsOf } from "@/lib/scoring/rubric-context";
import { contextBuilder } from "@/lib/subjects/contexts/build-context";
import type { State } from "@/lib/subjects/state";

/** Pasted code stands alone in its file, and calls what HEAD defines. Without a path it has no context. */
export async function withPastedContext(
  rubricContext: RubricContext,
  states: readonly State[],
): Promise<Readable[]> {
  const { repo } = rubricContext;
  const kinds = contextKindsIn(wordingsOf(rubricContext));
  const build = contextBuilder(repo);
  const tree = async (): Promise<string> => findCommit(repo, "HEAD") ?? emptyTree(repo);
  return Promise.all(
    states.map(async (state) => {
      const { path, code: source } = state;
      if (!path || !source) return { state };
      const file = { path, source, line: 1, endLine: source.split("\n").length };
      return {
        state,
        context: await build({ state, file, tree, patch: async () => patchAdding(path, source) }, kinds),
      };
    }),
  );
}
