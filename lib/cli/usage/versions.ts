import { type Command, Option } from "@commander-js/extra-typings";
import { define, type FlagsOf, whenRun, wholeNumber } from "../define";
import { judgeOption, thresholdOption } from "./judge-options";

const modeOption = () =>
  new Option("--mode <mode>", "shadow logs, warn prints, enforce rejects").choices([
    "shadow",
    "warn",
    "enforce",
  ]);
const versionNumber = (text: string) => wholeNumber(1, 1_000_000)(text.replace(/^v/, ""));

const declarePublish = (program: Command) =>
  define(program, "publish <rubric>", {
    does: "write the next version with its evidence, and release it",
    example: "publish visible-assertions",
  })
    .option("--variant <id>", "the variant to publish (default: the recommended one)")
    .addOption(thresholdOption())
    .addOption(modeOption())
    .addOption(judgeOption())
    .option("--reason <text>", "why; it is recorded, and overrides objections");
export type PublishFlags = FlagsOf<typeof declarePublish>;

const declareRelease = (program: Command) =>
  define(program, "release <rubric>", {
    does: "promote, roll back or renew",
    example: "release visible-assertions --version 1 --mode warn",
  })
    .option("--version <n>", "the version to make live", versionNumber)
    .addOption(modeOption())
    .addOption(
      new Option(
        "--challenge <mode>",
        "the challenge: shadow logs, confirm prints, enforce downgrades",
      ).choices(["shadow", "confirm", "enforce"]),
    )
    .addOption(
      new Option("--waivers <policy>", "whether one wrong rejection may be waived").choices(["allow", "off"]),
    )
    .option("--expires <date>", "the last day in force, as 2027-03-31")
    .option("--renew", "in force for 90 days from today")
    .addOption(
      new Option("--unchecked <policy>", "what to do when the judge gives no score").choices([
        "allow",
        "block",
      ]),
    );
export type ReleaseFlags = FlagsOf<typeof declareRelease>;

const declareVersions = (program: Command) =>
  define(program, "versions <rubric>", {
    does: "list the versions, or show how two differ",
    example: "versions visible-assertions --diff 1 2",
  })
    .option("--resolve", "after two branches published the same number: keep ours live, and renumber theirs")
    .option("--diff <versions...>", "two version numbers", (text, earlier: number[] = []) => [
      ...earlier,
      versionNumber(text),
    ]);
export type VersionsFlags = FlagsOf<typeof declareVersions>;

const declarePreview = (program: Command) =>
  define(program, "preview <rubric>", {
    does: "show what a version would have said of the last commits",
    example: "preview visible-assertions --commits 50",
  })
    .option("--version <n>", "which version (default: the newest)", versionNumber)
    .option("--commits <n>", "how many", wholeNumber(1, 10_000), 20);
export type PreviewFlags = FlagsOf<typeof declarePreview>;

export function addVersionCommands(program: Command): void {
  whenRun(declarePublish(program), async () => (await import("../publish")).publishRubric);
  whenRun(declareRelease(program), async () => (await import("../release")).release);
  whenRun(declareVersions(program), async () => (await import("../versions")).versions);
  whenRun(declarePreview(program), async () => (await import("../preview")).preview);
}
