import { readFileAt } from "@/lib/base/git/trees";
import type { Edit } from "./session-event";

/**
 * Fills in the whole file, which Codex and Aider do not record, from the commit that they name.
 * That may be gone, or belong to another repository; the edit is then a fragment.
 */
export async function completeFromGit(repo: string, edit: Edit, isFileKnown: boolean): Promise<Edit> {
  const { commit, startCommit, path } = edit;
  const after = commit ? await readFileAt(repo, commit, path) : undefined;
  if (after !== undefined) {
    return { ...edit, change: { whole: after }, before: (await readFileAt(repo, `${commit}^`, path)) ?? "" };
  }
  if (isFileKnown || edit.before !== undefined || !startCommit) return edit;
  return { ...edit, before: await readFileAt(repo, startCommit, path) };
}
