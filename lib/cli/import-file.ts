import { readLooseFile } from "@/lib/subjects/read-loose-file";
import { runImport } from "./import";
import type { CommandOutput } from "./output";
import type { ImportFileFlags } from "./usage/import-file";

export function importFile(repo: string, name: string, flags: ImportFileFlags): Promise<CommandOutput> {
  const content = new Uint8Array(readLooseFile(repo, name).content);
  return runImport(repo, flags, {
    kind: "file",
    rubric: flags.rubric,
    name,
    content,
    map: flags.map,
    yesMeans: flags.yesMeans,
  });
}
