import { runGit } from "@/lib/git/run-git";
import type { Edit } from "./session-event";

async function fileAt(repo: string, commit: string | undefined, path: string): Promise<string | undefined> {
  if (!commit || !/^[0-9a-f]{7,64}\^?$/.test(commit)) return undefined;
  // The commit may be gone, or belong to another repository; the edit is then a fragment.
  return runGit(repo, ["cat-file", "blob", `${commit}:${path}`]).then(String, () => undefined);
}

/** Fills in the whole file, which Codex and Aider do not record, from the commit that they name. */
export async function completeFromGit(repo: string, edit: Edit, isFileKnown: boolean): Promise<Edit> {
  const after = await fileAt(repo, edit.commit, edit.path);
  if (after !== undefined) {
    return {
      ...edit,
      change: { whole: after },
      before: (await fileAt(repo, `${edit.commit}^`, edit.path)) ?? "",
    };
  }
  if (isFileKnown || edit.before !== undefined) return edit;
  return { ...edit, before: await fileAt(repo, edit.startCommit, edit.path) };
}
