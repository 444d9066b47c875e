import { type Change, changeOf } from "@/lib/base/git/find-changes";
import { type Commit, mainlinePages, readMergedCommits } from "@/lib/base/git/history";

type Unclaimed = Map<string, Commit>;

export function isBackMerge({ number, parents, title }: Change): boolean {
  return (
    number === undefined &&
    parents.length === 2 &&
    /^Merge (?:remote-tracking )?branch '(?:\w+\/)?(?:main|master|trunk)'/.test(title)
  );
}

/** Takes the commits that lead to `tips`, children before their parents. */
function claim(tips: readonly string[], unclaimed: Unclaimed): Commit[] {
  const claimed: Commit[] = [];
  const waiting = [...tips];
  for (const hash of waiting) {
    const commit = unclaimed.get(hash);
    if (!commit) continue;
    unclaimed.delete(hash);
    claimed.push(commit);
    waiting.push(...commit.parents);
  }
  return claimed;
}

/** A merge commit's author is whoever pressed the button. The PR's is whoever wrote most of it, or began it. */
function mainAuthorOf(members: readonly Commit[]): Commit | undefined {
  const written = members.filter(({ parents }) => parents.length < 2).reverse();
  const counts = new Map<string, number>();
  for (const { author } of written) counts.set(author, (counts.get(author) ?? 0) + 1);
  const most = Math.max(...counts.values());
  return written.find(({ author }) => counts.get(author) === most);
}

/** A mainline commit's change, after those of any PRs that it pushed off the mainline. */
function changesAt(commit: Commit, unclaimed: Unclaimed): Change[] {
  const change = changeOf(commit);
  if (commit.parents.length < 2) return [change];

  // When a branch that had merged the mainline is fast-forwarded onto it, earlier PRs end up on the second parent.
  const pushedOff: Commit[] = [];
  let next = isBackMerge(change) ? unclaimed.get(commit.parents[1] ?? "") : undefined;
  for (; next; next = unclaimed.get(next.parents[0] ?? "")) pushedOff.unshift(next);
  for (const each of pushedOff) unclaimed.delete(each.commit);
  const earlier = pushedOff.flatMap((each) => changesAt(each, unclaimed));

  const members = claim(commit.parents.slice(1), unclaimed);
  const { author, email } = mainAuthorOf(members) ?? commit;
  return [...earlier, { ...change, members, author, email }];
}

/** The changes that reached `tip`, newest first, a page at a time, each with its branch's commits and author. */
export async function* walkChanges(repo: string, tip: string, firstSize: number): AsyncGenerator<Change[]> {
  for await (const page of mainlinePages(repo, tip, firstSize)) {
    const unclaimed = await readMergedCommits(repo, page);
    // Oldest first, since a commit belongs to the first merge that brought it in.
    yield page
      .toReversed()
      .flatMap((commit) => changesAt(commit, unclaimed))
      .reverse();
  }
}
