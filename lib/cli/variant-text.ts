import { stringify } from "yaml";
import { formatCount, oneLine } from "@/lib/base/text/format";
import { type Heaviest, heaviestFeatures } from "@/lib/rubrics/heaviest-features";
import { describePattern } from "@/lib/rubrics/pattern-schema";
import type { Version } from "@/lib/rubrics/version-schema";
import { describeTerm } from "@/lib/tuning/conventions/describe-convention";
import { PROPOSED_ID, type ProposedPattern } from "@/lib/tuning/conventions/proposed-pattern";
import { textTable, wordingText } from "./output";

export const signed = (weight: number): string => `${weight > 0 ? "+" : ""}${weight.toFixed(2)}`;

export function weightsText({ up, down, features }: Heaviest, passWhen: boolean): string {
  const [good, bad] = passWhen ? [up, down] : [down, up];
  const cells = (each?: Heaviest["up"][number]) => (each ? [signed(each.weight), each.feature] : ["", ""]);
  return textTable([
    ["  ", "", "towards passing", "", `towards failing (of ${formatCount(features)} features)`],
    ...(good.length > bad.length ? good : bad).map((_, at) => ["", ...cells(good[at]), ...cells(bad[at])]),
  ]);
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

/** As it would stand under `variants`, then the counts behind each of its terms. */
export function proposalText({ pattern, terms }: ProposedPattern, id = PROPOSED_ID): string {
  const yaml = stringify([{ id, pattern, fitted: true }], { lineWidth: 0 }).trimEnd();
  return [
    yaml.replace(/^/gm, "  "),
    textTable(terms.map((each) => [`  ${each.term}`, describeTerm(each)])),
  ].join("\n\n");
}
