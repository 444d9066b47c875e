import { existsSync } from "node:fs";
import { join, posix } from "node:path";
import { groupBy } from "@/lib/base/group-by";
import { folderBySlug, rootOf, tidy } from "./project-paths";
import { readEvents } from "./read-events";
import { noFaults, type Transcript } from "./session-event";

/** What stands at the top of a project. */
const TOP_NAME =
  /^(src|app|lib|tests?|spec|docs|packages|cmd|internal|README\.md|AGENTS\.md|CLAUDE\.md|\.gitignore)$/;

/** The folder above the first part of a path that this repository has at its top, else that projects usually have. */
function folderOf(repo: string, path: string): string | undefined {
  const parts = path.split("/");
  const restFrom = (at: number) => parts.slice(at).join("/");
  const found = [
    parts.findIndex((_, at) => at > 1 && existsSync(join(repo, restFrom(at)))),
    parts.findIndex((part, at) => at > 1 && part === posix.basename(tidy(repo))) + 1,
    parts.findIndex((part, at) => at > 1 && TOP_NAME.test(part)),
  ].find((at) => at > 0);
  return found === undefined ? undefined : parts.slice(0, found).join("/");
}

/**
 * Cursor records no working folder, and a copy of its transcript has lost the folder name that told it.
 * Each edited path then votes, and the outermost folder that holds the winner's files is the project.
 */
export async function withProjectFolder(
  repo: string,
  roots: readonly string[],
  transcript: Transcript,
): Promise<Transcript> {
  if (transcript.agent !== "cursor" || !transcript.isJson) return transcript;
  const paths = new Set<string>();
  for await (const event of readEvents([transcript], noFaults()))
    if (event.kind === "edit") paths.add(tidy(event.path));
  const absolute = [...paths].filter((path) => /^[/~]/.test(path));
  if (absolute.some((path) => rootOf(roots, path) ?? folderBySlug(transcript.file, path))) return transcript;

  const votes = absolute.flatMap((path) => folderOf(repo, path) ?? []);
  const [[winner] = []] = [...groupBy(votes, (folder) => folder)].sort(([, a], [, b]) => b.length - a.length);
  const [cwd] = votes
    .filter((folder) => `${winner}/`.startsWith(`${folder}/`))
    .sort((a, b) => a.length - b.length);
  return { ...transcript, cwd };
}
