import { resolve } from "node:path";
import { type ImportFlags, runImport } from "./import";
import type { CommandOutput } from "./output";

export function importSessions(
  repo: string,
  paths: string[],
  flags: ImportFlags<"sessions"> & { glob?: string[] },
): Promise<CommandOutput> {
  return runImport(repo, flags, {
    ...flags,
    kind: "sessions",
    paths: paths.map((path) => resolve(path)),
    globs: flags.glob,
  });
}
