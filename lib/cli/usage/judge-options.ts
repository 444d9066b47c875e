import { Option } from "@commander-js/extra-typings";
import { numberBetween } from "../define";

export const judgeOption = () =>
  new Option("--judge <name>", "a judge from rubrics/judges.yaml, or local or jev");

export const thresholdOption = () =>
  new Option("--threshold <t>", "in place of the working threshold").argParser(numberBetween(0, 1));
