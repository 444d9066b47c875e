import { type ImportFlags, runImport } from "./import";
import type { Outcome } from "./output";

export function importSpecs(
  repo: string,
  flags: Omit<ImportFlags<"specs">, "globs"> & { glob: string[] },
): Promise<Outcome> {
  return runImport(repo, flags, { ...flags, kind: "specs", globs: flags.glob });
}
