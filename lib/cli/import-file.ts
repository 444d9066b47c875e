import { readLooseFile } from "@/lib/subjects/read-loose-file";
import { type ImportFlags, runImport } from "./import";
import type { CommandOutput } from "./output";

export function importFile(repo: string, name: string, flags: ImportFlags<"file">): Promise<CommandOutput> {
  const content = new Uint8Array(readLooseFile(repo, name).content);
  return runImport(repo, flags, { kind: "file", name, content, map: flags.map, yesMeans: flags.yesMeans });
}
