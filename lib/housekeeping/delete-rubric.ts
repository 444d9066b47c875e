import { rmSync } from "node:fs";
import { dirname } from "node:path";
import { rubricFile } from "@/lib/base/files/layout";
import { withWriteLock } from "@/lib/base/files/write-lock";
import { readDraftText } from "@/lib/rubrics/drafts";

/** Deletes its draft, versions, release and events. Its sets stay. */
export function deleteRubric(repo: string, name: string): void {
  withWriteLock(repo, () => {
    readDraftText(repo, name);
    rmSync(dirname(rubricFile(repo, name, "rubric.yaml").path), { recursive: true });
  });
}
