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
    words: Object.fromEntries([
      ...(flags.good ?? []).map((word) => [word, "pass"] as const),
      ...(flags.bad ?? []).map((word) => [word, "fail"] as const),
    ]),
    yesMeans: flags.yesMeans,
  });
}
