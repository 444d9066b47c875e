import { parseArgs } from "node:util";
import { commandsIn, type SimpleCommand, UNKNOWN } from "./shell-commands";

export interface CommitCall {
  /** Absent when the command does not spell it out. */
  message?: string;
  isAmend: boolean;
}

const OPTIONS = {
  message: { type: "string", short: "m", multiple: true },
  file: { type: "string", short: "F" },
  trailer: { type: "string", multiple: true },
} as const;

/** What follows `git`, its own options and `commit`. */
function argumentsOfCommit(words: readonly string[]): string[] | undefined {
  if (!/(^|\/)git$/.test(words[0] ?? "")) return undefined;
  let at = 1;
  while (words[at]?.startsWith("-")) at += /^-[cC]$/.test(words[at] ?? "") ? 2 : 1;
  return words[at] === "commit" ? words.slice(at + 1) : undefined;
}

function commitIn({ words, read }: SimpleCommand): CommitCall[] {
  const args = argumentsOfCommit(words);
  if (!args) return [];
  const { values } = parseArgs({ args, options: OPTIONS, strict: false });
  if (values["dry-run"]) return [];
  const given = typeof values.file === "string" ? [read(values.file)] : [values.message ?? []].flat();
  const trailers = [values.trailer ?? []].flat().join("\n");
  // Tidied as git tidies a message that no editor has seen.
  const lines = [...given, trailers].join("\n\n").split("\n");
  const message = lines
    .map((line) => line.trimEnd())
    .join("\n")
    .replace(/\n{3,}/g, "\n\n")
    .trim();
  const isWhole =
    given.length > 0 && given.every((each) => typeof each === "string") && !message.includes(UNKNOWN);
  return [
    {
      message: isWhole && !values.fixup && !values.squash ? message : undefined,
      isAmend: Boolean(values.amend),
    },
  ];
}

/** Each `git commit` of a shell command. */
export function commitCallsIn(script: string): CommitCall[] {
  return commandsIn(script).flatMap(commitIn);
}
