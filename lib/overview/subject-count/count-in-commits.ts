import { LRUCache } from "lru-cache";
import { type Diff, diffCommits } from "@/lib/base/git/diffs";
import { changeOf } from "@/lib/base/git/find-changes";
import { type Commit, mainlinePages, readLastCommits } from "@/lib/base/git/history";
import { isShallow } from "@/lib/base/git/repository";
import { inChunks } from "@/lib/base/in-chunks";
import { processWide } from "@/lib/base/process-wide";
import { maskSecretsIn } from "@/lib/base/secrets/mask-secrets";
import { knownBots } from "@/lib/importers/prs/bots";
import { type Globs, pathMatcher } from "@/lib/rubrics/applies";
import { subjectsOfChange } from "@/lib/subjects/change-subjects";
import { concerned } from "@/lib/subjects/concerned";
import { fitState } from "@/lib/subjects/fit-state";
import { isGenerated } from "@/lib/subjects/generated";
import { type ChangeSubjectKind, KINDS } from "@/lib/subjects/kinds";
import type { ChangeSubject } from "@/lib/subjects/kinds/kind";
import type { Selection } from "@/lib/subjects/selection";
import { stateLength } from "@/lib/subjects/state";
import { type CountOptions, type Example, type SubjectCount, Tally } from "./tally";

/** As an import reads. */
const MOST_COMMITS = 200;
const COMMITS_AT_ONCE = 25;
/** One patch is cut in one go, during which the server answers nothing. */
const MOST_PATCH_CHARS = 1_000_000;
const EXAMPLE_CHARS = 1200;

async function readMainline(repo: string, tip: string, count: number): Promise<Commit[]> {
  const commits: Commit[] = [];
  for await (const page of mainlinePages(repo, tip, count)) if (commits.push(...page) >= count) break;
  return commits;
}

/** A commit never changes, so git is asked about each only once. */
async function diffsOf(repo: string, commits: readonly Commit[]): Promise<(Diff | undefined)[]> {
  const sizeCalculation = ({ files, patch }: Diff): number => patch.length + 200 * (files.length + 1);
  const known = processWide(
    "counted-commits",
    () => new LRUCache<string, Diff>({ maxSize: 50_000_000, sizeCalculation }),
  );
  // A shallow clone hides a parent, until it is deepened.
  const keyOf = ({ commit, parents }: Commit): string => `${commit} ${parents[0]}`;
  const kept = commits.map((each) => known.get(keyOf(each)));
  const lacking = commits.filter((_, index) => !kept[index]);
  const fresh = lacking.length > 0 ? await diffCommits(repo, lacking) : undefined;
  for (const each of lacking) known.set(keyOf(each), fresh?.get(each.commit));
  return commits.map(({ commit }, index) => kept[index] ?? fresh?.get(commit));
}

function exampleOf({ commit }: Commit, { state, line }: ChangeSubject): Example {
  const place = state.path ? `${state.path}:${line} in ${commit.slice(0, 9)}` : commit.slice(0, 9);
  return { place, state: fitState(maskSecretsIn(state), EXAMPLE_CHARS).state, line };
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
  const newest = await (per === "change" ? readMainline : readLastCommits)(repo, tip, most + 1);
  const commits = newest.slice(0, most);
  Object.assign(tally.count, { toRead: commits.length, isPart: newest.length > most });

  const matches = pathMatcher(globs);
  const applies = (path: string): boolean =>
    matches(path) && !(per === "file" && isGenerated({ path, content: Buffer.alloc(0) }, globs.include));

  const [bots, shallow] = [knownBots([]), isShallow(repo)];

  async function countIn(commit: Commit, { files, patch }: Diff): Promise<void> {
    const described = changeOf(commit);
    const leaveOut = (reason: string): void => tally.leaveOut(commit.commit.slice(0, 9), reason);
    if (shallow && commit.parents.length === 0) return leaveOut("at the edge of this shallow clone");
    if (per !== "change" && bots.opened(described)) return leaveOut("made by a bot");
    if (per !== "commit" && patch.length > MOST_PATCH_CHARS) return leaveOut("too large to count here");
    const change = {
      title: described.title,
      message: commit.message,
      paths: files.map(({ path }) => path),
      patch,
    };
    const all = await subjectsOfChange({ subject: selection.subject }, change, applies);
    const kept = await concerned(selection, all);
    const whole = kept.find(({ state }) => stateLength(state) <= EXAMPLE_CHARS);
    tally.add(all, kept, (first) => exampleOf(commit, whole ?? first));
  }

  for (const chunk of inChunks(commits, COMMITS_AT_ONCE)) {
    const diffs = await diffsOf(repo, chunk);
    for (const [index, commit] of chunk.entries()) {
      await countIn(commit, diffs[index] ?? { files: [], patch: "" });
      await tally.advance();
    }
  }
  return tally.count;
}
