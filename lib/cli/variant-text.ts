import { stringify } from "yaml";
import { formatCount } from "@/lib/base/text/format";
import type { Heaviest } from "@/lib/rubrics/heaviest-features";
import { signed } from "@/lib/rubrics/version-text";
import { describeTerm } from "@/lib/tuning/conventions/describe-convention";
import { PROPOSED_ID, type ProposedPattern } from "@/lib/tuning/conventions/proposed-pattern";
import { textTable } from "./output";

export function weightsText({ up, down, features }: Heaviest, passWhen: boolean): string {
  const [good, bad] = passWhen ? [up, down] : [down, up];
  const cells = (each?: Heaviest["up"][number]) => (each ? [signed(each.weight), each.feature] : ["", ""]);
  return textTable([
    ["  ", "", "towards passing", "", `towards failing (of ${formatCount(features)} features)`],
    ...(good.length > bad.length ? good : bad).map((_, at) => ["", ...cells(good[at]), ...cells(bad[at])]),
  ]);
}

/** As it would stand under `variants`, then the counts behind each of its terms. */
export function proposalText({ pattern, terms }: ProposedPattern, id = PROPOSED_ID): string {
  const yaml = stringify([{ id, pattern, fitted: true }], { lineWidth: 0 }).trimEnd();
  return [
    yaml.replace(/^/gm, "  "),
    textTable(terms.map((each) => [`  ${each.term}`, describeTerm(each)])),
  ].join("\n\n");
}
