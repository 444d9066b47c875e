import { readCommit } from "@/lib/base/git/history";
import { groupBy } from "@/lib/base/group-by";
import { commitScope, filesScope } from "@/lib/checks/scope";
import { withScopeContext } from "@/lib/checks/scope-context";
import type { PlacedSubject } from "@/lib/checks/touched/touched";
import { contextKindsIn } from "@/lib/scoring/request-keys";
import { type RubricContext, wordingsOf } from "@/lib/scoring/rubric-context";
import { findLooseFile } from "@/lib/subjects/read-loose-file";

/** Subjects of files on disk or of commits, with the context that these variants ask for, as a check would read it. */
export async function withNamedContext(
  rubricContext: RubricContext,
  named: readonly (Omit<PlacedSubject, "endLine"> & { endLine?: number })[],
  variants?: readonly string[],
): Promise<PlacedSubject[]> {
  const { repo } = rubricContext;
  const kinds = contextKindsIn(wordingsOf(rubricContext, variants));
  const subjects = named.map((each, index) => ({ ...each, endLine: each.endLine ?? null, index }));
  if (kinds.length === 0) return subjects;
  for (const [commit, own] of groupBy(subjects, (each) => each.commit)) {
    const scope = commit
      ? await commitScope(repo, { ...(await readCommit(repo, commit)), title: "" })
      : filesScope(
          repo,
          own.flatMap(({ path }) => (path && findLooseFile(repo, path) ? path : [])),
        );
    for (const each of await withScopeContext(repo, scope, own, { kinds })) subjects[each.index] = each;
  }
  return subjects;
}
