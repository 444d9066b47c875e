import type { LabelSource } from "@/lib/base/files/label-schema";
import type { Candidate } from "@/lib/cases/add-cases";
import { cutPer } from "@/lib/subjects/kinds";
import { presumedGood } from "../presumed-good";
import type { Wanted } from "../wanted";
import { labelsOf, type Ruling } from "./rulings";

type Labels = NonNullable<Candidate["labels"]>;

/** Among more subjects than this, a PR's fate points at none of them. */
const MOST_SUSPECTS = 10;

interface Ruled {
  commit: string;
  rulings: [LabelSource, Ruling][];
  /** How many subjects the PR gave. */
  subjects: number;
}

/** A PR's fate labels the change. Of a part it is a hint at most, and of a message it says nothing. */
export function labelsInPr({ selection, presumeGood }: Wanted, { commit, rulings, subjects }: Ruled): Labels {
  const per = cutPer(selection.subject);
  const heard = per === "commit" ? [] : rulings;
  const said = heard.flatMap(([source, { outcome, note }]) => {
    if (per === "change" || outcome === "none") return labelsOf(source, { outcome, note });
    const hint = outcome.endsWith("pass") ? "suggest-pass" : "suggest-fail";
    return labelsOf(source, {
      outcome: subjects > MOST_SUSPECTS ? "none" : hint,
      note: `${note} That was about the whole PR.`,
    });
  });
  if (!presumeGood) return said;
  const doubt = heard.find(([, { outcome }]) => outcome.endsWith("fail"))?.[1];
  return [
    ...said,
    ...(doubt ? [{ label: null, source: "history", note: doubt.note } as const] : presumedGood(commit)),
  ];
}
