import { existsSync } from "node:fs";
import { mergeByUnion } from "@/lib/base/files/jsonl";
import { repoFile } from "@/lib/base/files/layout";
import { readTextIfPresent } from "@/lib/base/files/read";
import { writeAtomically } from "@/lib/base/files/write";

/** Has GitHub fold these files of a folder away in a review. A waiver is never among them. */
export function markGenerated(repo: string, folder: string, patterns: readonly string[]): void {
  if (!existsSync(repoFile(repo, folder).path)) return;
  const file = repoFile(repo, folder, ".gitattributes");
  mergeByUnion(file);
  const text = readTextIfPresent(file) ?? "";
  const lacking = patterns.filter((pattern) => !text.includes(`${pattern} linguist-generated`));
  if (lacking.length > 0)
    writeAtomically(
      file.path,
      [text.trimEnd(), ...lacking.map((pattern) => `${pattern} linguist-generated`), ""].join("\n"),
    );
}
