import type { Command } from "commander";
import { define } from "../define";
import { judgeOption, thresholdOption } from "./judge-options";

export function addChallengeCommand(program: Command): void {
  define(
    program,
    "challenge <rubric>",
    { does: "score the challenge, and report what it refutes", example: "challenge visible-assertions" },
    async () => (await import("../challenge")).challenge,
  )
    .option("--variant <id>", "the first wording (default: the live one, else the best)")
    .addOption(thresholdOption())
    .addOption(judgeOption())
    .option("--dry-run", "report on what is scored already, and ask nothing")
    .option("--record", "copy its scores to each set's scores.jsonl");
}
