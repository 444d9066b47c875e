import type { Mistake } from "@/lib/base/stats/verdict";
import { plural } from "@/lib/base/text/format";
import type { Convention, Count } from "./find-conventions";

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
