import type { Command } from "@commander-js/extra-typings";
import { define, type FlagsOf, whenRun } from "../define";
import { judgeOption, thresholdOption } from "./judge-options";

const declareChallenge = (program: Command) =>
  define(program, "challenge <rubric>", {
    does: "score the challenge, and report what it refutes",
    example: "challenge visible-assertions",
  })
    .option("--variant <id>", "the first wording (default: the live one, else the best)")
    .addOption(thresholdOption())
    .addOption(judgeOption())
    .option("--dry-run", "report on what is scored already, and ask nothing")
    .option("--record", "copy its scores to each set's scores.jsonl");
export type ChallengeFlags = FlagsOf<typeof declareChallenge>;

export function addChallengeCommand(program: Command): void {
  whenRun(declareChallenge(program), async () => (await import("../challenge")).challenge);
}
