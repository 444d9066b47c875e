import { Argument, type Command } from "@commander-js/extra-typings";
import { TARGETS } from "@/lib/install/target-names";
import { define, type FlagsOf, numberBetween, whenRun } from "../define";

const declareInstall = (program: Command) =>
  define(program, "install", { does: "set up enforcement, or show what is set up", example: "install git" })
    .addArgument(
      new Argument("[target]", "where to enforce the live versions; skill is a guide for agents").choices(
        TARGETS,
      ),
    )
    .option("--remove", "take it out again");
export type InstallFlags = FlagsOf<typeof declareInstall>;

const declareDoctor = (program: Command) =>
  define(program, "doctor", {
    does: "check the set-up, and prove with real commits that the git hooks reject bad code",
    example: "doctor",
  }).option(
    "--timeout <seconds>",
    "the time limit for one commit (default: 60, plus the judge's and the gates' own)",
    numberBetween(0.1, 86_400),
  );
export type DoctorFlags = FlagsOf<typeof declareDoctor>;

export function addInstallCommands(program: Command): void {
  whenRun(declareInstall(program), async () => (await import("../install")).installCommand);
  whenRun(declareDoctor(program), async () => (await import("../doctor")).doctorCommand);
}
