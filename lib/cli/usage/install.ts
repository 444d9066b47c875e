import { Argument, type Command } from "commander";
import { TARGETS } from "@/lib/install/target-names";
import { define, numberBetween } from "../define";

export function addInstallCommands(program: Command): void {
  define(
    program,
    "install",
    { does: "set up enforcement, or show what is set up", example: "install git" },
    async () => (await import("../install")).installCommand,
  )
    .addArgument(new Argument("[target]", "where the live versions are to be enforced").choices(TARGETS))
    .option("--remove", "take it out again");

  define(
    program,
    "doctor",
    {
      does: "check the set-up, and prove with real commits that the git hooks reject bad code",
      example: "doctor",
    },
    async () => (await import("../doctor")).doctorCommand,
  ).option(
    "--timeout <seconds>",
    "the time limit for one commit (default: 60, plus the judge's and the gates' own)",
    numberBetween(0.1, 86_400),
  );
}
