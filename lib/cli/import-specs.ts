import { type ImportFlags, runImport } from "./import";
import type { Outcome } from "./output";

export function importSpecs(
  repo: string,
  flags: Omit<ImportFlags<"specs">, "globs" | "assertions"> & { glob: string[]; assertion?: string[] },
): Promise<Outcome> {
  return runImport(repo, flags, { ...flags, kind: "specs", globs: flags.glob, assertions: flags.assertion });
}
