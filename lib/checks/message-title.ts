import { mergedPrOf } from "@/lib/base/git/pr-message";
import { readLooseFile } from "@/lib/subjects/read-loose-file";

/** The title that a commit with this message file will have once it is imported. */
export function titleInMessageFile(repo: string, name: string): string {
  const lines = readLooseFile(repo, name)
    .content.toString()
    .split("\n")
    .map((line) => line.trimEnd());
  // Git's own comments are "# text"; "#12 Fix the cart", given with -m, is a subject.
  const message = lines
    .filter((line) => !/^#(\s|$)/.test(line))
    .join("\n")
    .replace(/^\n+/, "");
  return mergedPrOf({ message, parents: ["HEAD"] })?.title ?? message.split("\n", 1)[0] ?? "";
}
