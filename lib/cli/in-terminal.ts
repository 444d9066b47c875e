import { createInterface } from "node:readline/promises";
import { RubricError } from "@/lib/base/errors";
import { printError } from "./output";

type Ask = (question: string, usual?: string, choices?: readonly string[]) => Promise<string>;

/** Questions go to stderr, so that stdout holds the result alone. */
export async function inTerminal<Result>(work: (ask: Ask) => Promise<Result>): Promise<Result> {
  const terminal = createInterface({ input: process.stdin, output: process.stderr });
  const left = new AbortController();
  terminal.on("close", () => left.abort());
  const ask: Ask = async (question, usual, choices) => {
    const typed = await terminal.question(`${question}${usual ? ` [${usual}]` : ""} `, left).catch(() => {
      throw new RubricError("unfinished", "Cancelled. Nothing was written.");
    });
    const answer = typed.trim() || usual;
    if (answer && (choices?.includes(answer) ?? true)) return answer;
    if (choices) printError(`Type one of: ${choices.join(", ")}.`);
    return ask(question, usual, choices);
  };
  return work(ask).finally(() => terminal.close());
}
