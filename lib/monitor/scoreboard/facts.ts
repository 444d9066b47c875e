import type { Label } from "@/lib/base/files/label-schema";
import { type LabelledCase, readLabelledCases } from "@/lib/cases/labelled-cases";
import { byEitherId } from "@/lib/cases/masked-cases";
import { readDraft } from "@/lib/rubrics/drafts";
import { contentOf } from "@/lib/subjects/identity";
import type { State } from "@/lib/subjects/state";
import type { Dispute } from "../disputes/disputes";
import { isRejection, type LoggedVerdict } from "../verdicts/logged-verdict";
import type { RejectionOutcome } from "../verdicts/outcomes";
import { readLog } from "../verdicts/read-log";
import { readRejections } from "../verdicts/rejections";

/** A logged verdict, with what is known of it now. */
export interface Fact {
  logged: LoggedVerdict;
  /** What became of its subject, if that was ever rejected. */
  outcome: RejectionOutcome | undefined;
  /** A person's. */
  label: Label | null;
  isDuplicate: boolean;
  isRepeat: boolean;
}

const namesIn = (text: string) => (text.match(/\w+/g) ?? []).filter((word) => /\w_\w|[a-z][A-Z]/.test(word));
const namesOf = (state: State | undefined) => namesIn(contentOf(state ?? {}).join("\n"));

/**
 * Tells whether a later verdict makes a disputed mistake again. A wrong rejection is also made again on other
 * code that uses a name which both the reason and the disputed code have, such as the team's own helper.
 */
function repeatTest(
  dispute: Dispute,
  disputed: LabelledCase | undefined,
): (logged: LoggedVerdict) => boolean {
  const inCode = new Set(namesOf(disputed?.state));
  const names = new Set(namesIn(dispute.why).filter((name) => inCode.has(name)));
  return (logged) => {
    if (logged.gate || logged.run === dispute.run || Date.parse(logged.at) <= Date.parse(dispute.at))
      return false;
    const isSame = logged.subject === dispute.subject;
    if (dispute.label === "fail") return isSame && logged.verdict === "pass";
    return isRejection(logged) && (isSame || namesOf(logged.state).some((name) => names.has(name)));
  };
}

/** Oldest first. */
export async function readFacts(repo: string, rubric: string, disputes: readonly Dispute[]): Promise<Fact[]> {
  const rejections = await readRejections(repo, rubric);
  const outcomes = new Map(
    rejections.flatMap(({ bounces, outcome }) => bounces.map((id) => [id, outcome] as const)),
  );
  const cases = byEitherId(readLabelledCases(repo, readDraft(repo, rubric).sets), ({ row }) => row.id);
  const repeatTests = disputes
    .filter(({ overruled }) => !overruled)
    .map((dispute) => repeatTest(dispute, cases.get(dispute.case)));
  const firstBouncedIn = new Map<string, string>();

  return readLog(repo, rubric).verdicts.map((logged) => {
    const rejected = isRejection(logged);
    if (rejected && !firstBouncedIn.has(logged.subject)) firstBouncedIn.set(logged.subject, logged.run);
    const label = cases.get(logged.case ?? "")?.row.personLabel ?? null;
    const isUpheld = label === (rejected ? "fail" : "pass");
    return {
      logged,
      outcome: outcomes.get(logged.id),
      label,
      isDuplicate: rejected && firstBouncedIn.get(logged.subject) !== logged.run,
      isRepeat: !isUpheld && repeatTests.some((repeats) => repeats(logged)),
    };
  });
}
