import { resolve } from "node:path";
import { type ImportFlags, runImport } from "./import";
import type { Outcome } from "./output";

export function importSessions(
  repo: string,
  paths: string[],
  flags: ImportFlags<"sessions"> & { glob?: string[] },
): Promise<Outcome> {
  return runImport(repo, flags, {
    ...flags,
    kind: "sessions",
    paths: paths.map((path) => resolve(path)),
    globs: flags.glob,
  });
}
