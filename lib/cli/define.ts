import {
  type Command,
  type CommandUnknownOpts,
  InvalidArgumentError,
  type OptionValues,
} from "@commander-js/extra-typings";
import { findRepository } from "@/lib/base/git/repository";
import { type CommandOutput, printOutput } from "./output";

/**
 * The flags that a function such as `declareRun` declares, as Commander parses them. A handler that passes them on
 * whole takes `Pick<Flags, keyof Options>`, or an optional field that no flag fills would go unnoticed.
 */
export type FlagsOf<Declare extends (parent: Command) => CommandUnknownOpts> = ReturnType<
  ReturnType<Declare>["opts"]
>;

/** A command's work, given the repository, then its arguments and flags. */
type Handler<Input extends unknown[]> = (
  repo: string,
  ...input: Input
) => CommandOutput | Promise<CommandOutput>;

/** Shows the example in the command's help, and after a usage error. */
export function withExample<Declared extends CommandUnknownOpts>(
  command: Declared,
  example: string,
): Declared {
  const text = `Example:\n  rubric ${example}`;
  return command.addHelpText("after", `\n${text}`).showHelpAfterError(text);
}

/** Adds a command. Its type grows with each flag that is chained on, so callers leave it to be inferred. */
export function define<Usage extends string>(
  parent: Command,
  usage: Usage,
  { does, example }: { does: string; example: string },
) {
  return withExample(parent.command(usage), example).description(does);
}

/** Gives a command its handler, which must fit what it declares, and is loaded only when it runs. */
export function whenRun<Args extends unknown[], Flags extends OptionValues>(
  command: Command<Args, Flags>,
  load: () => Promise<NoInfer<Handler<[...Args, Flags]>>>,
): void {
  command.action(async () => {
    const { repo, json }: { repo?: string; json?: boolean } = command.optsWithGlobals();
    const handler = await load();
    const output = await handler(findRepository(repo ?? "."), ...command.processedArgs, command.opts());
    printOutput(output, json === true);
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
