import { rmSync } from "node:fs";
import { dirname } from "node:path";
import { rubricFile } from "@/lib/base/files/layout";
import { withWriteLock } from "@/lib/base/files/write-lock";
import { plural } from "@/lib/base/text/format";
import { readDraftText } from "@/lib/rubrics/drafts";
import { listReleasedRubrics, listVersionNumbers } from "@/lib/rubrics/versions";

/** What a person should know before they agree. It reads no version, so a damaged rubric can be deleted too. */
export function describeDeletion(repo: string, name: string): string[] {
  readDraftText(repo, name);
  const versions = listVersionNumbers(repo, name).length;
  return [
    `This deletes rubrics/${name}, with its variants${versions > 0 ? ` and ${plural(versions, "published version")}` : ""}. Its labeled sets stay.`,
    ...(listReleasedRubrics(repo).includes(name) ? ["It is live, and will no longer check commits."] : []),
    "Only git can bring it back, and only what was committed.",
  ];
}

/** Deletes its draft, versions, release and events. Its sets stay. */
export function deleteRubric(repo: string, name: string): void {
  withWriteLock(repo, () => {
    readDraftText(repo, name);
    rmSync(dirname(rubricFile(repo, name, "rubric.yaml").path), { recursive: true });
  });
}
