import { existsSync } from "node:fs";
import { RUBRICS_FOLDER, repoFile } from "@/lib/base/files/layout";
import { runGit } from "@/lib/base/git/run-git";
import { addCommand, withScratchIndex } from "@/lib/base/git/snapshots";
import { listSparseFiles } from "@/lib/base/git/trees";

const IDENTITY = {
  GIT_AUTHOR_NAME: "rubric",
  GIT_AUTHOR_EMAIL: "rubric@localhost",
  GIT_COMMITTER_NAME: "rubric",
  GIT_COMMITTER_EMAIL: "rubric@localhost",
};

const areOnDisk = (repo: string): boolean => existsSync(repoFile(repo, RUBRICS_FOLDER).path);

/** A sparse checkout may hold them in its index alone. */
export function hasRubrics(repo: string): boolean {
  return areOnDisk(repo) || listSparseFiles(repo, RUBRICS_FOLDER).size > 0;
}

/** The tree of what is on disk, and a commit on no branch that also holds the rubrics if git ignores them. */
export function freezeDisk(repo: string): Promise<{ tree: string; rules: string }> {
  return withScratchIndex(repo, async (git) => {
    const writeTree = async () => (await git(["write-tree"])).toString().trim();
    const add = addCommand(repo);
    await git([...add, "--all"]);
    const tree = await writeTree();
    if (areOnDisk(repo)) await git([...add, "--force", "--", RUBRICS_FOLDER]);
    const args = ["commit-tree", "--no-gpg-sign", await writeTree()];
    return { tree, rules: (await runGit(repo, args, "Rules of a turn\n", IDENTITY)).toString().trim() };
  });
}
