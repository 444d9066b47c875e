import { type Command, Option } from "@commander-js/extra-typings";
import { PRESET_NAMES, USUAL_PORTS } from "@/lib/judges/presets";
import { define, type FlagsOf, whenRun, wholeNumber } from "../define";

const addPort = (text: string, earlier: number[] = []): number[] => [
  ...earlier,
  wholeNumber(1, 65_535)(text),
];

const declareJudges = (program: Command) =>
  define(program, "judges", { does: "list, find, add or measure judges", example: "judges --exam ollama" })
    .option("--test [name]", "see that a judge answers (default: the default judge)")
    .addOption(new Option("--exam [name]", "measure a judge on the bundled examples").conflicts("test"))
    .addOption(
      new Option(
        "--find [ports...]",
        `look for model servers on this machine (default: ${USUAL_PORTS.join(" ")})`,
      )
        .argParser(addPort)
        .conflicts(["test", "exam"]),
    );
export type JudgesFlags = FlagsOf<typeof declareJudges>;

const declareAdd = (judges: Command) =>
  define(judges, "add <name>", {
    does: "add a judge to rubrics/judges.yaml",
    example: "judges add ollama --model qwen3:4b --default",
  })
    .addOption(
      new Option(
        "--preset <name>",
        "fills in the rest (default: the judge's name, if it is one of these)",
      ).choices(PRESET_NAMES),
    )
    .addOption(new Option("--kind <kind>", "how it is asked").choices(["system-one", "logprobs", "local"]))
    .option("--url <url>", "the server's address")
    .option("--model <name>", "the model to ask for")
    .option("--key-env <variable>", "the environment variable that holds its key")
    .option("--default", "use it for every rubric that names no judge");
export type AddJudgeFlags = FlagsOf<typeof declareAdd>;

export function addJudgeCommands(program: Command): void {
  const judges = declareJudges(program);
  whenRun(judges, async () => (await import("../judges")).judges);
  whenRun(declareAdd(judges as Command), async () => (await import("../judges")).addJudgeCommand);
}
