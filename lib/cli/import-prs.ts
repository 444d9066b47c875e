import { type ImportFlags, runImport } from "./import";
import type { CommandOutput } from "./output";

type Flags = ImportFlags<"prs">;

/** A flag that may be repeated has a singular name. */
interface RepeatedFlags {
  path?: string[];
  author?: string[];
  bot?: string[];
  verdict?: Flags["verdicts"];
  prLabel?: Flags["prLabels"];
}

export function importPrs(
  repo: string,
  names: string[],
  flags: Flags & RepeatedFlags & { bots: boolean },
): Promise<CommandOutput> {
  return runImport(repo, flags, {
    ...flags,
    kind: "prs",
    names,
    paths: flags.path,
    authors: flags.author,
    maxBots: flags.bots ? flags.maxBots : 0,
    botNames: flags.bot,
    verdicts: flags.verdict,
    prLabels: flags.prLabel,
  });
}
