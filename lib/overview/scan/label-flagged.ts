import { RubricError } from "@/lib/base/errors";
import type { Label } from "@/lib/base/files/label-schema";
import { withWriteLock } from "@/lib/base/files/write-lock";
import { newAction } from "@/lib/cases/action";
import { addCases } from "@/lib/cases/add-cases";
import { labelCases } from "@/lib/cases/add-labels";
import type { CaseLine } from "@/lib/cases/case-schema";
import { type CaseRow, readLabelledCases } from "@/lib/cases/labelled-cases";
import { withIdAndGroup } from "@/lib/cases/read-set";
import { splitsAmong } from "@/lib/cases/split";
import { setOfRubric } from "@/lib/importers/rubric-of-set";
import { readDraft } from "@/lib/rubrics/drafts";

/** Labels what a scan flagged, and makes a case of it if it is none yet. Null withdraws the label. */
export function labelFlagged(repo: string, rubric: string, flagged: CaseLine, label: Label | null): CaseRow {
  return withWriteLock(repo, () => {
    const known = readLabelledCases(repo, readDraft(repo, rubric).sets);
    const { id, group } = withIdAndGroup(flagged);
    if (splitsAmong(known)(group) === "holdout")
      throw new RubricError(
        "input",
        "It is held out, and a score must not choose a holdout case. The queue will come to it.",
      );
    const set = known.find(({ row }) => row.id === id)?.row.set ?? setOfRubric(repo, rubric);
    const action = newAction("label");
    const { ids } = addCases(repo, set, [{ case: flagged }], action);
    return labelCases(
      repo,
      set,
      ids,
      { label, keepNote: true, sawScore: true, chosenByScore: true },
      { action },
    )[0] as CaseRow;
  });
}
