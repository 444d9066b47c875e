import { listChangedPaths } from "@/lib/base/git/diffs";
import { type Change, nameOf } from "@/lib/base/git/find-changes";
import { plural } from "@/lib/base/text/format";
import { pathMatcher } from "@/lib/rubrics/applies";
import type { Skip } from "../found-cases";
import type { PrsSource } from "./prs-source";
import { isBackMerge } from "./walk-changes";

export interface Choice {
  chosen: Change[];
  /** Everything from the tip down to the oldest one chosen, which is where their reverts can be. */
  history: Change[];
  skipped: Skip[];
  warnings: string[];
}

const dayOf = ({ date }: Change) => date.slice(0, 10);

function isByAuthor({ author, email, login = "" }: Change, authors: readonly string[]): boolean {
  const has = (text: string) => `${author}\n${email}\n${login}`.toLowerCase().includes(text.toLowerCase());
  const wanted = authors.filter((text) => !text.startsWith("!"));
  const isUnwanted = authors.some((text) => text.startsWith("!") && has(text.slice(1)));
  return !isUnwanted && (wanted.length === 0 || wanted.some(has));
}

async function passingFilters(repo: string, page: Change[], source: PrsSource): Promise<Set<Change>> {
  const { since = "", until = "9999", authors, paths } = source;
  const passing = page.filter(
    (change) => dayOf(change) >= since && dayOf(change) <= until && isByAuthor(change, authors),
  );
  if (paths.length === 0) return new Set(passing);
  const matches = pathMatcher({ include: paths });
  const changed = await listChangedPaths(repo, passing);
  return new Set(passing.filter(({ commit }) => changed.get(commit)?.some((path) => matches(path))));
}

function adviceOn({ chosen, skipped }: Choice, plainCommits: number, source: PrsSource): string[] {
  const { since, until, authors, paths, branch = "HEAD" } = source;
  if (plainCommits > chosen.length + skipped.length) {
    const fault =
      chosen.length + skipped.length === 0
        ? `No commit on ${branch} has the message of a merged PR.`
        : `${plural(plainCommits, "commit")} on ${branch} named no PR.`;
    return [`${fault} To import those too, include plain commits (--commits).`];
  }
  const isFiltered = Boolean(since || until) || authors.length + paths.length > 0;
  return isFiltered && chosen.length === 0 ? [`Nothing on ${branch} passes the filters. Loosen them.`] : [];
}

/** The newest changes that pass the filters. What a filter or the cap on bots leaves out does not use up the limit. */
export async function selectNewest(
  repo: string,
  pages: AsyncIterable<Change[]>,
  source: PrsSource,
  onChosen: (changes: Change[]) => void,
): Promise<Choice> {
  const { limit, since = "", maxBots = Number.POSITIVE_INFINITY } = source;
  const choice: Choice = { chosen: [], history: [], skipped: [], warnings: [] };
  const { chosen, history, skipped } = choice;
  const tooManyBots = maxBots === 0 ? "opened by a bot" : `opened by a bot, past the cap of ${maxBots}`;
  let bots = 0;
  let plainCommits = 0;

  for await (const page of pages) {
    history.push(...page);
    const before = chosen.length;
    for (const change of await passingFilters(repo, page, source)) {
      const skip = (reason: string) => skipped.push({ where: nameOf(change), reason });
      if (change.number === undefined && !source.commits) plainCommits++;
      else if (isBackMerge(change)) skip("only merges the mainline back in");
      else if (change.isBatch) skip("merges several PRs at once");
      else if (change.bot && ++bots > maxBots) skip(tooManyBots);
      else if (chosen.push(change) === limit) break;
    }
    onChosen(chosen.slice(before));
    // One old date proves nothing, since clocks can be wrong.
    if (chosen.length === limit || (page.length > 0 && page.every((change) => dayOf(change) < since))) break;
  }
  return { ...choice, warnings: adviceOn(choice, plainCommits, source) };
}

/** The named changes as the mainline knows them. One that is not on it stays as it was given. */
export async function selectNamed(pages: AsyncIterable<Change[]>, named: Change[]): Promise<Choice> {
  const history: Change[] = [];
  const found = new Map<string, Change>();
  for await (const page of pages) {
    history.push(...page);
    for (const change of page) found.set(change.commit, change);
    const isAhead = ({ commit, date }: Change) =>
      !found.has(commit) && page.some((change) => Date.parse(change.date) >= Date.parse(date));
    if (page.length > 0 && !named.some(isAhead)) break;
  }
  return { chosen: named.map((each) => found.get(each.commit) ?? each), history, skipped: [], warnings: [] };
}
