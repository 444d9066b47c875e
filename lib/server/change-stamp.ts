import { readdirSync } from "node:fs";
import { hashOf } from "@/lib/base/files/hash";
import { LOCAL_FOLDER, RUBRICS_FOLDER, repoFile, SETS_FOLDER } from "@/lib/base/files/layout";
import { fileStamp } from "@/lib/base/files/read";

/** A bad link, or a folder that git is removing, is for the screen that reads it to report. */
function unlessUnreadable(stamps: () => string[]): string[] {
  try {
    return stamps();
  } catch {
    return [];
  }
}

function stampsUnder(folder: string): string[] {
  return readdirSync(folder, { withFileTypes: true }).flatMap((entry) => {
    const path = `${folder}/${entry.name}`;
    return unlessUnreadable(() => (entry.isDirectory() ? stampsUnder(path) : [path + fileStamp(path)]));
  });
}

/** Changes whenever anything that a screen shows does, whoever changed it. Pages poll it. */
export function changeStamp(repo: string): string {
  return hashOf([
    [RUBRICS_FOLDER, SETS_FOLDER].map((folder) =>
      unlessUnreadable(() => stampsUnder(repoFile(repo, folder).path)),
    ),
    ["workbench.db-wal", "checks.jsonl", "logs"].map((name) =>
      unlessUnreadable(() => [fileStamp(repoFile(repo, LOCAL_FOLDER, name).path)]),
    ),
  ]);
}
