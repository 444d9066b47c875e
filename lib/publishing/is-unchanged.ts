import { type Approach, isSameApproach } from "@/lib/rubrics/approach";
import type { Draft } from "@/lib/rubrics/drafts";
import type { Version } from "@/lib/rubrics/version-schema";
import { LANGUAGES } from "@/lib/subjects/languages";

interface Asked extends Approach {
  threshold: number;
  judge?: { name: string; model: string | null };
}

/** What a version would ask. The browser does not know a challenge's threshold before publishing. */
export interface Asks extends Asked {
  challenge?: Asked & { context: string };
}

function asksTheSame(a: Partial<Asked> | undefined, b: Asked | undefined): boolean {
  if (a?.threshold === undefined || !b) return a?.threshold === undefined && !b;
  const settings = ({ threshold, judge }: Partial<Asked>) =>
    JSON.stringify([threshold, judge?.name, judge?.model]);
  return isSameApproach(a, b) && settings(a) === settings(b);
}

/** Whether a new version would differ from this one only in its evidence. The browser imports this. */
export function isUnchanged(version: Version, { name, rubric }: Draft, asks: Asks | undefined): boolean {
  const rules = ({
    title = name,
    role,
    subject,
    select,
    applies,
    passWhen,
    repair,
    gates,
  }: Version | Draft["rubric"]) =>
    JSON.stringify([title, role, subject, select, applies, passWhen, repair, gates]);
  return (
    rules(version) === rules(rubric) &&
    (!asks || version.languages?.length === Object.keys(LANGUAGES).length) &&
    asksTheSame(version, asks) &&
    !rubric.challenge === !version.challenge &&
    asksTheSame(version.challenge, asks?.challenge) &&
    version.challenge?.context === asks?.challenge?.context
  );
}
