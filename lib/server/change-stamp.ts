import { existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { hashOf } from "@/lib/files/hash";
import { LOCAL_FOLDER, RUBRICS_FOLDER, SETS_FOLDER } from "@/lib/files/layout";
import { fileStamp } from "@/lib/files/read";

function filesUnder(folder: string): string[] {
  if (!existsSync(folder)) return [];
  return readdirSync(folder, { withFileTypes: true }).flatMap((entry) =>
    entry.isDirectory() ? filesUnder(join(folder, entry.name)) : [join(folder, entry.name)],
  );
}

/** Changes whenever anything that a screen shows does, whoever changed it. Pages poll it. */
export function changeStamp(repo: string): string {
  const files = [
    ...[RUBRICS_FOLDER, SETS_FOLDER].flatMap((folder) => filesUnder(join(repo, folder))),
    ...["workbench.db-wal", "checks.jsonl", "logs"].map((name) => join(repo, LOCAL_FOLDER, name)),
  ];
  return hashOf(files.map((path) => path + fileStamp(path)));
}
