import { existsSync } from "node:fs";
import { RUBRICS_FOLDER, repoFile } from "@/lib/base/files/layout";
import { runGit } from "@/lib/base/git/run-git";
import { withScratchIndex } from "@/lib/base/git/snapshots";

const IDENTITY = {
  GIT_AUTHOR_NAME: "rubric",
  GIT_AUTHOR_EMAIL: "rubric@localhost",
  GIT_COMMITTER_NAME: "rubric",
  GIT_COMMITTER_EMAIL: "rubric@localhost",
};

export function hasRubrics(repo: string): boolean {
  return existsSync(repoFile(repo, RUBRICS_FOLDER).path);
}

/** The tree of what is on disk, and a commit on no branch that also holds the rubrics if git ignores them. */
export function freezeDisk(repo: string): Promise<{ tree: string; rules: string }> {
  return withScratchIndex(repo, async (git) => {
    const writeTree = async () => (await git(["write-tree"])).toString().trim();
    await git(["add", "--all"]);
    const tree = await writeTree();
    if (hasRubrics(repo)) await git(["add", "--force", "--", RUBRICS_FOLDER]);
    const args = ["commit-tree", "--no-gpg-sign", await writeTree()];
    return { tree, rules: (await runGit(repo, args, "Rules of a turn\n", IDENTITY)).toString().trim() };
  });
}
