import { resolve } from "node:path";
import { runImport } from "./import";
import type { CommandOutput } from "./output";
import type { ImportSessionsFlags } from "./usage/import-sessions";

export function importSessions(
  repo: string,
  paths: string[],
  flags: ImportSessionsFlags,
): Promise<CommandOutput> {
  return runImport(repo, flags, {
    kind: "sessions",
    rubric: flags.rubric,
    subject: flags.subject,
    select: flags.select,
    theme: flags.theme,
    paths: paths.map((path) => resolve(path)),
    globs: flags.glob,
  });
}
