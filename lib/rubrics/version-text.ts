import { oneLine } from "@/lib/base/text/format";
import type { Question } from "@/lib/judges/question";
import { heaviestFeatures } from "./heaviest-features";
import { describePattern } from "./pattern-schema";
import type { Version } from "./version-schema";

export const signed = (weight: number): string => `${weight > 0 ? "+" : ""}${weight.toFixed(2)}`;

export function wordingText({ statement, trueWhen, falseWhen, context }: Question): string {
  return [
    `  ${statement}`,
    ...trueWhen.map((line) => `    true:  ${line}`),
    ...falseWhen.map((line) => `    false: ${line}`),
    ...(context?.length ? [`    context: ${context.join(", ")}`] : []),
  ].join("\n");
}

/** What a version asks, matches or has learned. */
export function versionText({ question, pattern, learned, passWhen }: Version): string {
  if (question) return wordingText(question);
  if (pattern) {
    const { lead, lines } = describePattern(pattern, passWhen);
    return [`  ${lead}`, ...lines.map((line) => `    ${oneLine(line)}`)].join("\n");
  }
  const { up = [], down = [] } = learned ? heaviestFeatures(learned) : {};
  return [...up, ...down].map(({ feature, weight }) => `  ${signed(weight)} ${oneLine(feature)}`).join("\n");
}
