import { subjectOfSet } from "@/lib/importers/subject-of-set";
import { runImport } from "./import";
import type { CommandOutput } from "./output";
import type { ImportSpecsFlags } from "./usage/import-specs";

export function importSpecs(repo: string, flags: ImportSpecsFlags): Promise<CommandOutput> {
  const { set, rubric, select } = flags;
  const isSaid = flags.subject ?? rubric ?? select;
  const usual = isSaid || set === undefined ? undefined : subjectOfSet(repo, set);
  return runImport(repo, flags, {
    kind: "specs",
    rubric,
    // Changes are read here only when they are asked for.
    subject: flags.subject ?? (usual === "change" ? undefined : usual),
    select,
    commit: flags.commit,
    presumeGood: flags.presumeGood ? undefined : false,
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
