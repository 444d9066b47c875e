import { readFileSync } from "node:fs";
import type { Command, CommandUnknownOpts } from "@commander-js/extra-typings";
import { RubricError } from "@/lib/base/errors";
import { packagePath, runFromCopy } from "@/lib/base/package-files";

/** None of these needs SQLite or the app, but for the uses that `leftOutUse` names. */
const COMMANDS = ["check", "hook", "dispute", "disputes", "waive", "verdicts", "install"];
const ELSEWHERE =
  'the full package. Make it with "npm pack" in a clone of rubric-workbench, and install that in place of this one';

export function isHookPackage(): boolean {
  return JSON.parse(readFileSync(packagePath("package.json"), "utf8")).name.endsWith("-hook");
}

function leftOutUse(command: CommandUnknownOpts): string | undefined {
  const [target = ""] = command.args;
  if (command.name() === "install" && ["action", "skill"].includes(target)) return `install ${target}`;
  const isWithdrawal = Object.keys(command.opts()).join() === "withdraw";
  return command.name() === "disputes" && !isWithdrawal ? "disputes" : undefined;
}

/** The hook's own package runs the very same bundles, so its verdicts cannot differ. It only leaves commands out. */
export function limitToHook(program: Command): void {
  runFromCopy(packagePath("dist"));
  const commands = program.commands as CommandUnknownOpts[];
  const others = commands.filter((command) => !COMMANDS.includes(command.name()));
  commands.splice(0, commands.length, ...commands.filter((command) => !others.includes(command)));
  function refuse(name: string): never {
    throw new RubricError("input", `"rubric ${name}" is not in the hook's own package, but in ${ELSEWHERE}.`);
  }
  for (const other of others)
    program
      .command(other.name(), { hidden: true })
      .description(`This is in ${ELSEWHERE}.`)
      .helpOption(false)
      .allowUnknownOption()
      .allowExcessArguments()
      .action(() => refuse(other.name()));
  program.hook("preAction", (_program, command) => {
    const use = leftOutUse(command);
    if (use) refuse(use);
  });
  program.description("Check commits against the rubrics that a repository has published.");
  program.addHelpText(
    "after",
    `\nThis is the hook's own package. The app and the other commands are in ${ELSEWHERE}.`,
  );
}
