import { rulingOn } from "@/lib/cases/ruling";
import { disputeEventSchema } from "@/lib/rubrics/dispute-event";
import { readEventsOfKind } from "@/lib/rubrics/events";
import { readRelease } from "@/lib/rubrics/versions";
import type { LoggedVerdict } from "../verdicts/logged-verdict";

/** For one rubric, why a rejection cannot be waived. Undefined when it can. */
export function waiverRefusals(repo: string, rubric: string): (stop: LoggedVerdict) => string | undefined {
  const release = readRelease(repo, rubric);
  const disputes = new Map(
    readEventsOfKind(repo, rubric, disputeEventSchema).map((event) => [event.subject, event]),
  );
  return ({ version, gate, verdict, subject }) => {
    if (gate) return `The ${gate.kind} gate of ${rubric} cannot be waived, since code decides it.`;
    if (verdict !== "fail") return `${rubric} gave no verdict, so there is nothing to waive. Check again.`;
    if (release?.waivers !== "allow")
      return `${rubric} allows no waivers. Say that it is wrong with "rubric dispute --why"; its owner can allow them with "rubric release ${rubric} --waivers allow".`;
    if (release.version !== version)
      return `That was ${rubric} v${version}, which is no longer live. Check again.`;
    const dispute = disputes.get(subject);
    // Withdrawing it or disputing it again does not cover what a person said before.
    const { earlier, given = earlier } = (dispute && rulingOn(repo, dispute)) ?? {};
    return given?.label === "fail"
      ? `${given.by ?? "Someone"} sided with this rejection on ${given.at.slice(0, 10)}, so it cannot be waived. Mend the code, or ask them to label case ${dispute?.case} good.`
      : undefined;
  };
}
