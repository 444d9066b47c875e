import { type Command, InvalidArgumentError } from "commander";
import { findRepository } from "@/lib/base/git/repository";
import { type CommandOutput, printOutput } from "./output";

/** A command's work, given the repository, then its arguments and options as Commander parsed them. */
type Handler = (repo: string, ...input: never[]) => CommandOutput | Promise<CommandOutput>;

/** Shows the example in the command's help, and after a usage error. */
export function withExample(command: Command, example: string): Command {
  const text = `Example:\n  rubric ${example}`;
  return command.addHelpText("after", `\n${text}`).showHelpAfterError(text);
}

/** Adds a command whose code is loaded only when it runs. */
export function define(
  parent: Command,
  usage: string,
  { does, example }: { does: string; example: string },
  load: () => Promise<Handler>,
): Command {
  return withExample(parent.command(usage), example)
    .description(does)
    .action(async (...input: unknown[]) => {
      const { repo, json } = (input.pop() as Command).optsWithGlobals<{ repo?: string; json?: boolean }>();
      const handler = await load();
      printOutput(await handler(findRepository(repo ?? "."), ...(input as never[])), json === true);
    });
}

export function wholeNumber(least: number, most: number): (text: string) => number {
  return (text) => {
    if (/^\d+$/.test(text) && Number(text) >= least && Number(text) <= most) return Number(text);
    throw new InvalidArgumentError(`Give a whole number from ${least} to ${most}.`);
  };
}

export function numberBetween(least: number, most: number): (text: string) => number {
  return (text) => {
    if (text.trim() !== "" && Number(text) >= least && Number(text) <= most) return Number(text);
    throw new InvalidArgumentError(`Give a number from ${least} to ${most}.`);
  };
}

/** For an option that may be given several times. */
export function collect(value: string, earlier: string[] = []): string[] {
  return [...earlier, value];
}
