import type { Label } from "@/lib/base/files/label-schema";
import type { LabelledCase } from "@/lib/cases/labelled-cases";
import { capabilitiesOf } from "@/lib/judges/capabilities";
import type { Proposal } from "@/lib/rubrics/dispute-event";
import type { ScoredVersion } from "@/lib/rubrics/version-schema";
import type { State } from "@/lib/subjects/state";
import { termsOf } from "@/lib/tuning/conventions/terms";

/** As a whole name, so that "it visits" does not mention `visit`. A folder may be the start of a path. */
function mentions(text: string, term: string): boolean {
  return text
    .split(term)
    .some(
      (after, at, parts) =>
        at > 0 && !/\w$/.test(parts[at - 1] ?? "") && (term.endsWith("/") || !/^\w/.test(after)),
    );
}

/**
 * A criteria line for a dispute. It names what the reason names, or else the subject's last term that the
 * other class of the tune split never uses: a test ends in its assertions.
 */
export function proposeLine(
  version: ScoredVersion,
  state: State,
  label: Label,
  why: string,
  cases: readonly LabelledCase[],
): Proposal {
  const { trueWhen = [], falseWhen = [] } = version.question ?? {};
  const wording = [...trueWhen, ...falseWhen].join("\n");
  const others = cases.filter(({ row }) => row.split === "tune" && row.label !== null && row.label !== label);
  const terms = [...termsOf(state).keys()].filter((term) => !mentions(wording, term));
  const named = terms.filter((term) => mentions(why, term)).sort((a, b) => b.length - a.length)[0];
  const own = terms.findLast((term) => others.every((other) => !termsOf(other.state).has(term)));
  const reason = why.replace(/\s+/g, " ");
  // The embedded judge finds a bare name best; one that reasons can use the reason itself.
  const line = !version.judge || capabilitiesOf(version.judge).isMatcher ? (named ?? own ?? reason) : reason;
  return { side: (label === "pass") === version.passWhen ? "trueWhen" : "falseWhen", line };
}
