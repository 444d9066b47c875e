import { Option } from "commander";
import { numberBetween } from "../define";

export const judgeOption = (): Option =>
  new Option("--judge <name>", "a judge from rubrics/judges.yaml, or local or jev");

export const thresholdOption = (): Option =>
  new Option("--threshold <t>", "in place of the working threshold").argParser(numberBetween(0, 1));
