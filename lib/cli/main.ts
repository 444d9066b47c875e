#!/usr/bin/env node
import { fileURLToPath } from "node:url";
import { CommanderError } from "commander";
import { exitCodeOf, RubricError, systemCodeOf, toRubricError } from "@/lib/errors";
import { printError, printJson } from "./output";
import { buildProgram } from "./program";

process.env.RUBRIC_PACKAGE_DIR = fileURLToPath(new URL("..", import.meta.url));

// `rubric ... | head` closes the pipe early; that is no failure.
process.stdout.on("error", (error) => {
  if (systemCodeOf(error) !== "EPIPE") throw error;
});

try {
  await buildProgram().parseAsync();
} catch (thrown) {
  const isUsage = thrown instanceof CommanderError;
  if (!isUsage || thrown.exitCode !== 0) {
    // Commander has printed its own message already.
    const error = isUsage
      ? new RubricError("input", thrown.message.replace(/^error: /, ""))
      : toRubricError(thrown);
    if (!isUsage) printError(`error: ${error.message}`);
    if (process.argv.includes("--json")) printJson({ error: { code: error.code, message: error.message } });
    process.exitCode = exitCodeOf(error);
  }
}
