import { type ImportFlags, runImport } from "./import";
import type { Outcome } from "./output";

export function importPrs(repo: string, names: string[], flags: ImportFlags<"prs">): Promise<Outcome> {
  return runImport(repo, flags, { ...flags, kind: "prs", names });
}
