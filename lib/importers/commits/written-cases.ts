import type { Diff } from "@/lib/base/git/diffs";
import type { Change } from "@/lib/base/git/find-changes";
import type { Candidate } from "@/lib/cases/add-cases";
import { commitScope } from "@/lib/checks/scope";
import { touchedSubjects } from "@/lib/checks/touched/touched-subjects";
import { pathMatcher } from "@/lib/rubrics/applies";
import { subjectsOfChange } from "@/lib/subjects/change-subjects";
import { isCodeKind, KINDS } from "@/lib/subjects/kinds";
import { narrowed } from "@/lib/subjects/selection";
import type { FoundCases } from "../found-cases";
import type { Wanted } from "../wanted";
import { skipsIn } from "./skips-in";

/** What one commit or PR newly wrote, cut as `check` would cut it. For messages, give it one commit at a time. */
export async function casesWrittenIn(
  repo: string,
  change: Change,
  diff: Diff,
  { selection, globs }: Pick<Wanted, "selection" | "globs">,
): Promise<Pick<FoundCases, "candidates" | "skipped">> {
  const { commit, number, author, date, title, message, bot, url } = change;
  const origin = { kind: "pr", commit, number, author, date, bot, url } as const;
  const { subject } = selection;
  const applies = pathMatcher(globs);
  const paths = diff.files.map(({ path }) => path);

  if (!isCodeKind(subject) && KINDS[subject].per !== "file") {
    const text = { title, message, paths, patch: diff.patch };
    const isOfCommit = KINDS[subject].per === "commit";
    // Globs have chosen the change already, and by either name of a renamed file.
    const subjects = await subjectsOfChange(
      narrowed(selection, subject),
      text,
      isOfCommit ? applies : undefined,
    );
    const group = isOfCommit ? commit : undefined;
    return { candidates: subjects.map(({ state }) => ({ case: { group, state, origin } })), skipped: [] };
  }
  if (!paths.some((path) => applies(path))) return { candidates: [], skipped: [] };
  const touched = await touchedSubjects(repo, await commitScope(repo, change, diff), selection, globs);
  const candidates = touched.subjects.flatMap(({ state, line, error }): Candidate[] =>
    error ? [] : [{ case: { state, origin: { ...origin, line: line ?? undefined } } }],
  );
  return { candidates, skipped: skipsIn(touched) };
}
