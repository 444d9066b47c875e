import { type Command, Option } from "@commander-js/extra-typings";
import { collect, define, type FlagsOf, whenRun, wholeNumber } from "../define";
import { judgeOption, thresholdOption } from "./judge-options";

const variantsOption = () =>
  new Option("--variant <id>", "only this variant; may be repeated").argParser(collect);

const declareRun = (program: Command) =>
  define(program, "run <rubric>", {
    does: "score what is not yet scored",
    example: "run visible-assertions --dry-run",
  })
    .addOption(variantsOption())
    .addOption(judgeOption())
    .option("--repeats <n>", "ask each question this many times", wholeNumber(1, 100), 1)
    .option("--concurrency <n>", "requests in flight at most", wholeNumber(1, 256))
    .option("--dry-run", "print the estimate and ask nothing")
    .option("--fresh", "ask again for what is already scored, after a judge has drifted")
    .option("--record", "copy the scores to each set's scores.jsonl, to be committed");
export type RunFlags = FlagsOf<typeof declareRun>;

const declareTry = (program: Command) =>
  define(program, "try <rubric> <files-commits-or-prs...>", {
    does: "run draft variants on loose files or on a change",
    example: "try visible-assertions spec/system/cart_spec.rb",
  })
    .addOption(variantsOption())
    .addOption(thresholdOption())
    .addOption(judgeOption())
    .addOption(
      new Option("--save <label>", "also keep the subjects as cases with this label").choices([
        "pass",
        "fail",
      ]),
    );
export type TryFlags = FlagsOf<typeof declareTry>;

const declareScan = (program: Command) =>
  define(program, "scan <rubric>", {
    does: "list what a draft would reject in the repository today",
    example: "scan swallowed-errors --limit 10",
  })
    .option("--variant <id>", "this variant (default: the recommended one)")
    .option("--limit <n>", "only the worst of them", wholeNumber(1, 1_000_000))
    .option("--all", "held-out files too, which is recorded as an opening");
export type ScanFlags = FlagsOf<typeof declareScan>;

export function addTuningCommands(program: Command): void {
  whenRun(declareScan(program), async () => (await import("../scan")).scanCommand);
  whenRun(declareRun(program), async () => (await import("../run")).run);
  whenRun(declareTry(program), async () => (await import("../try")).tryRubric);
}
