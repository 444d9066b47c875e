import { formatCount, plural } from "@/lib/base/text/format";
import type { Rubric } from "@/lib/rubrics/rubric-schema";
import { nounOf } from "../subject-count/describe-count";
import type { Scan } from "./scan";

export function describeScan(
  { variant, isRecommended, total, subjects, heldOut }: Scan,
  rubric: Pick<Rubric, "subject" | "select">,
): string {
  return [
    `${variant} would reject ${formatCount(total)} of ${plural(subjects, ...nounOf(rubric))}.`,
    ...(isRecommended ? [] : ["It is not recommended as it stands."]),
    ...(heldOut > 0
      ? [
          `${formatCount(heldOut)} more ${heldOut === 1 ? "is" : "are"} left out, to keep the holdout a fair test.`,
        ]
      : []),
  ].join(" ");
}

export function scanWarnings({ warnings, unscored }: Scan): string[] {
  const [first] = unscored;
  return [
    ...warnings,
    ...(first
      ? [`${formatCount(unscored.length)} got no score, such as ${first.place}: ${first.error}`]
      : []),
  ];
}
