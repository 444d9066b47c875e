import { defaultsOfSet } from "@/lib/importers/set-defaults";
import { type ImportFlags, runImport } from "./import";
import type { CommandOutput } from "./output";

export function importSpecs(
  repo: string,
  flags: Omit<ImportFlags<"specs">, "globs" | "assertions"> & { glob: string[]; assertion?: string[] },
): Promise<CommandOutput> {
  const usual = flags.subject ?? defaultsOfSet(repo, flags.set).subject;
  const subject = usual === "change" ? undefined : usual;
  return runImport(repo, flags, {
    ...flags,
    kind: "specs",
    subject,
    globs: flags.glob,
    assertions: flags.assertion,
  });
}
