import { defaultsOfSet } from "@/lib/importers/set-defaults";
import { isCodeKind } from "@/lib/subjects/kinds";
import { runImport } from "./import";
import type { CommandOutput } from "./output";
import type { ImportSpecsFlags } from "./usage/import-specs";

export function importSpecs(repo: string, flags: ImportSpecsFlags): Promise<CommandOutput> {
  const usual = flags.subject ?? defaultsOfSet(repo, flags.set).subject;
  const subject = usual && isCodeKind(usual) ? usual : undefined;
  return runImport(repo, flags, {
    kind: "specs",
    subject,
    commit: flags.commit,
    presumeGood: flags.presumeGood,
    earlier: flags.earlier,
    mutants: flags.mutants,
    deleted: flags.deleted,
    depth: flags.depth,
    sample: flags.sample,
    seed: flags.seed,
    globs: flags.glob,
    assertions: flags.assertion,
  });
}
