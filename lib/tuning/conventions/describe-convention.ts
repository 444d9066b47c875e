import type { Mistake } from "@/lib/base/stats/verdict";
import { plural } from "@/lib/base/text/format";
import { type Count, describeTally } from "../advice/tally";
import type { Convention } from "./find-conventions";
import type { ProposedPattern } from "./proposed-pattern";

export const CONVENTION_HEADINGS: Record<Mistake, string> = {
  "false-rejection": "In good cases that fail, or score among the bad",
  miss: "In bad cases that pass, or score among the good",
};

export const SIDE_NAMES = { statement: "the statement", trueWhen: "True when", falseWhen: "False when" };

export const RESTS_ON_MUTANTS =
  "No real case is labelled bad yet, so mutants stand in for them. They are easier to catch.";

export function describeCounts({ mends, wronged, right, opposite, groups }: Convention): string {
  const [own, other] = mends === "miss" ? ["bad", "good"] : ["good", "bad"];
  const share = ({ count, of }: Count) => `${count} of ${of}`;
  return `${share(wronged)} such cases, ${share(right)} other ${own} ones, ${share(opposite)} ${other} ones; ${plural(groups, "group")}`;
}

export const NO_PATTERN =
  "No list of calls or words tells the good cases from the bad better than chance. A pattern of your own, about the code's shape, still may.";

export function describeProposal({ tally }: ProposedPattern): string {
  return `On cases that it was not proposed from, such a pattern ${describeTally(tally)}.`;
}

export function describeTerm({ good, bad, groups }: ProposedPattern["terms"][number]): string {
  return `adds ${good} good and ${bad} bad, from ${plural(groups, "group")}`;
}
