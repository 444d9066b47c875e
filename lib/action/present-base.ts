import { type FetchAccess, fetchBranch, remoteBranch } from "@/lib/base/git/fetch-branch";
import { findCommit, findMergeBase, isShallow, requireCommit } from "@/lib/base/git/repository";

/** Enough to find an ordinary test merge's base without fetching all history. */
const RECENT_COMMITS = 100;

function accessOf(token: string): FetchAccess | undefined {
  const server = process.env.GITHUB_SERVER_URL;
  const authorization = `Basic ${Buffer.from(`x-access-token:${token}`).toString("base64")}`;
  return server && token ? { server, authorization } : undefined;
}

/** The tip of a branch as it is now, and whether `commit` is in its history. If not, the checkout gets all history. */
export async function findPresentBase(
  repo: string,
  branch: string,
  commit: string,
  token: string,
): Promise<{ tip: string; holdsCommit: boolean }> {
  function look(): { tip: string; holdsCommit: boolean } {
    const tip = requireCommit(repo, remoteBranch(branch));
    return { tip, holdsCommit: findMergeBase(repo, tip, commit) === commit };
  }
  const access = accessOf(token);
  if (isShallow(repo) || !findCommit(repo, remoteBranch(branch)))
    await fetchBranch(repo, branch, { depth: RECENT_COMMITS, access });
  const recent = look();
  if (recent.holdsCommit || !isShallow(repo)) return recent;
  await fetchBranch(repo, branch, { access });
  return look();
}
