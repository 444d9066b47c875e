import { nulSeparated, runGit } from "./run-git";
import { isRegularFile } from "./trees";

/** One commit's change to a file that existed before it and after it. */
export interface FileEdit {
  commit: string;
  parent: string;
  title: string;
  oldPath: string;
  oldBlob: string;
  path: string;
  blob: string;
  /** What the file is called after every later rename. */
  lastPath: string;
}

/** Comparing every deleted file with every added one is quadratic, so past this only exact renames count. */
const RENAME_LIMIT = 400;

function parseLog(fields: string[]): Omit<FileEdit, "lastPath">[] {
  const edits: Omit<FileEdit, "lastPath">[] = [];
  let header = { commit: "", parent: "", title: "" };
  for (let at = 0; at < fields.length; at++) {
    const field = (fields[at] ?? "").replace(/^\n/, "");
    if (!field.startsWith(":")) {
      const [commit = "", parent = "", title = ""] = field.split("\n");
      header = { commit, parent, title };
      continue;
    }
    const [oldMode = "", mode = "", oldBlob = "", blob = "", status = ""] = field.slice(1).split(" ");
    const oldPath = fields[++at] ?? "";
    const path = status.startsWith("R") ? (fields[++at] ?? "") : oldPath;
    if (isRegularFile(oldMode) && isRegularFile(mode))
      edits.push({ ...header, oldPath, oldBlob, path, blob });
  }
  return edits;
}

/**
 * The edits made by the last `depth` commits up to `tip`, newest first. Merges are passed over and
 * their branches read, since a fix that a reviewer asked for is a commit inside a PR.
 */
export async function readFileEdits(
  repo: string,
  { tip, depth, pathsAtTip }: { tip: string; depth: number; pathsAtTip: ReadonlySet<string> },
): Promise<FileEdit[]> {
  const commits = await runGit(repo, [
    "rev-list",
    "--no-merges",
    "--date-order",
    `--max-count=${depth}`,
    tip,
  ]);
  const flags = ["-r", "-z", "--raw", "--no-abbrev", "-M", `-l${RENAME_LIMIT}`, "--format=%H%n%P%n%s"];
  const log = await runGit(repo, ["diff-tree", "--stdin", "--encoding=UTF-8", ...flags], commits.toString());

  const renamed = new Map<string, string>();
  const edits = parseLog(nulSeparated(log)).map((edit) => {
    const lastPath = renamed.get(edit.path) ?? edit.path;
    if (edit.oldPath !== edit.path) renamed.set(edit.oldPath, lastPath);
    return { ...edit, lastPath };
  });
  // A branch may go on editing a file under its old name after the mainline has renamed it.
  return edits.map((edit) =>
    pathsAtTip.has(edit.lastPath) ? edit : { ...edit, lastPath: renamed.get(edit.lastPath) ?? edit.lastPath },
  );
}
