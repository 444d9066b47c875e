import { withWriteLock } from "@/lib/base/files/write-lock";
import { newAction } from "@/lib/cases/action";
import { actorIn, addLabels, labelCases } from "@/lib/cases/add-labels";
import { rulingOn } from "@/lib/cases/ruling";
import type { DisputeEvent } from "@/lib/rubrics/dispute-event";
import { recordEvents } from "@/lib/rubrics/events";
import { revokeWaiver } from "@/lib/rubrics/waivers";

/** Takes back the offer, its waiver, and the label and pin that one's own confirming gave; a teammate's stay. The case stays in the tune split, since its score was seen. */
export function withdrawDispute(repo: string, rubric: string, event: DisputeEvent): void {
  withWriteLock(repo, () => {
    const { isConfirmed, given, earlier } = rulingOn(repo, event);
    // First, so that the label which comes back below is no ruling on it.
    recordEvents(repo, rubric, [{ kind: "dispute-withdrawn", case: event.case, disputedAt: event.at }]);
    revokeWaiver(repo, rubric, event, "Its dispute was withdrawn.");
    const action = newAction("dispute");
    if (isConfirmed && given?.by === actorIn(repo)) {
      const { label = null, pinned = false, note = "", sawScore } = earlier ?? {};
      labelCases(repo, event.set, [event.case], { label, pinned, note, sawScore }, { action });
    }
    addLabels(
      repo,
      event.set,
      [{ case: event.case, label: null, source: "person", suggested: true, pinned: true }],
      action,
    );
  });
}
