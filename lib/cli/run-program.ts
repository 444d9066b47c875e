import { type Command, CommanderError } from "@commander-js/extra-typings";
import { exitCodeOf, RubricError, systemCodeOf, toRubricError } from "@/lib/base/errors";
import { isHookPackage, limitToHook } from "./hook-package";
import { printError, printJson } from "./output";

function reportFailure(thrown: unknown): void {
  const isUsage = thrown instanceof CommanderError;
  if (isUsage && thrown.exitCode === 0) return;
  const error = isUsage
    ? new RubricError("input", thrown.message.replace(/^error: /, ""))
    : toRubricError(thrown);
  // Commander has printed its own message already.
  if (!isUsage) printError(`error: ${error.message}`);
  if (process.argv.includes("--json")) printJson({ error: { code: error.code, message: error.message } });
  process.exitCode = exitCodeOf(error);
}

export function runProgram(program: Command): void {
  // `rubric ... | head` closes the pipe early; that is no failure.
  process.stdout.on("error", (error) => {
    if (systemCodeOf(error) !== "EPIPE") throw error;
  });
  if (isHookPackage()) limitToHook(program);
  program.parseAsync().catch(reportFailure);
}
