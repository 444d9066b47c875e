import type { Label } from "@/lib/base/files/label-schema";
import { type LabelledCase, readLabelledCases } from "@/lib/cases/labelled-cases";
import { byEitherId } from "@/lib/cases/masked-cases";
import { readDraft } from "@/lib/rubrics/drafts";
import { contentOf } from "@/lib/subjects/identity";
import type { State } from "@/lib/subjects/state";
import type { Dispute } from "../disputes/disputes";
import { effectOf, isLook, isRejection, type LoggedVerdict } from "../verdicts/logged-verdict";
import { readLog } from "../verdicts/read-log";
import { type Rejection, readRejections } from "../verdicts/rejections";

/** A logged verdict, with what is known of it now. */
export interface Fact {
  logged: LoggedVerdict;
  /** What became of its subject, if that was ever rejected. */
  rejection: Rejection | undefined;
  /** Its rejection told someone to repair it, as one in shadow or a call for review does not. */
  asksRepair: boolean;
  /** Even if the dispute was then overruled. */
  isDisputed: boolean;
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
  const rejectionOf = new Map(rejections.flatMap((each) => each.bounces.map((id) => [id, each] as const)));
  const disputed = new Set(disputes.flatMap(({ label, subject }) => (label === "pass" ? subject : [])));
  const cases = byEitherId(readLabelledCases(repo, readDraft(repo, rubric).sets), ({ row }) => row.id);
  const repeatTests = disputes
    .filter(({ overruled }) => !overruled)
    .map((dispute) => repeatTest(dispute, cases.get(dispute.case)));
  const firstBouncedIn = new Map<Rejection | undefined, string>();
  const checked = readLog(repo, rubric).verdicts.filter((each) => !isLook(each));

  return checked.map((logged) => {
    const rejected = isRejection(logged);
    const rejection = rejectionOf.get(logged.id);
    const asksRepair = rejected && ["stopped", "warned"].includes(effectOf(logged));
    if (asksRepair && !firstBouncedIn.has(rejection)) firstBouncedIn.set(rejection, logged.check);
    const label = cases.get(logged.case ?? "")?.row.personLabel ?? null;
    const isUpheld = label === (rejected ? "fail" : "pass");
    return {
      logged,
      rejection,
      asksRepair,
      isDisputed: disputed.has(logged.subject),
      label,
      isDuplicate: asksRepair && firstBouncedIn.get(rejection) !== logged.check,
      isRepeat: !isUpheld && repeatTests.some((repeats) => repeats(logged)),
    };
  });
}
