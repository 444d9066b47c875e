import { type Diff, diffCommits } from "@/lib/base/git/diffs";
import { type Commit, readNewestCommits } from "@/lib/base/git/history";
import { mergedPrOf } from "@/lib/base/git/pr-message";
import { inChunks } from "@/lib/base/in-chunks";
import { maskSecretsIn } from "@/lib/base/secrets/mask-secrets";
import { type Globs, pathMatcher } from "@/lib/rubrics/applies";
import { subjectsOfChange } from "@/lib/subjects/change-subjects";
import { concerned } from "@/lib/subjects/concerned";
import { fitState } from "@/lib/subjects/fit-state";
import { isGenerated } from "@/lib/subjects/generated";
import { type ChangeSubjectKind, KINDS } from "@/lib/subjects/kinds";
import type { ChangeSubject } from "@/lib/subjects/kinds/kind";
import type { Selection } from "@/lib/subjects/selection";
import { type CountOptions, type Example, type SubjectCount, Tally } from "./tally";

const MOST_COMMITS = 100;
const COMMITS_AT_ONCE = 25;
/** One patch is cut in one go, during which the server answers nothing. */
const MOST_PATCH_CHARS = 1_000_000;
const EXAMPLE_CHARS = 1200;

function exampleOf({ commit }: Commit, { state, line }: ChangeSubject): Example {
  const fitted = fitState(maskSecretsIn(state), EXAMPLE_CHARS);
  const place = state.path ? `${state.path}:${line} in ${commit.slice(0, 9)}` : commit.slice(0, 9);
  return { place, state: fitted.state, line: fitted.cut ? undefined : line };
}

/** Changes are those of the mainline, where a merge stands for its PR. Hunks and messages are as authors committed them. */
export async function countInCommits(
  repo: string,
  tip: string,
  selection: Selection<ChangeSubjectKind>,
  globs: Globs,
  options: CountOptions,
): Promise<SubjectCount> {
  const tally = new Tally("commit", options);
  const { per } = KINDS[selection.subject];
  const most = options.most ?? MOST_COMMITS;
  const newest = await readNewestCommits(repo, tip, most + 1, per === "change" ? "mainline" : "no-merges");
  const commits = newest.slice(0, most);
  Object.assign(tally.count, { toRead: commits.length, isPart: newest.length > most });

  const matches = pathMatcher(globs);
  const applies = (path: string): boolean =>
    matches(path) && !(per === "file" && isGenerated({ path, content: Buffer.alloc(0) }, globs.include));

  async function countIn(commit: Commit, { files, patch }: Diff): Promise<void> {
    if (per !== "commit" && patch.length > MOST_PATCH_CHARS)
      return tally.leaveOut(commit.commit.slice(0, 9), "too large to count here");
    const { message } = commit;
    const title = mergedPrOf(commit)?.title ?? message.split("\n", 1)[0] ?? "";
    const change = { title, message, paths: files.map(({ path }) => path), patch };
    const all = await subjectsOfChange({ subject: selection.subject }, change, applies);
    tally.add(all, await concerned(selection, all), (found) => exampleOf(commit, found));
  }

  for (const chunk of inChunks(commits, COMMITS_AT_ONCE)) {
    const diffs = await diffCommits(repo, chunk);
    for (const commit of chunk) {
      await countIn(commit, diffs.get(commit.commit) ?? { files: [], patch: "" });
      await tally.advance();
    }
  }
  return tally.count;
}
