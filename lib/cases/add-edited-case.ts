import { RubricError } from "@/lib/base/errors";
import { withWriteLock } from "@/lib/base/files/write-lock";
import { isSameState } from "@/lib/subjects/identity";
import { editedFieldOf } from "@/lib/subjects/kinds";
import { normalizeSource } from "@/lib/subjects/normalize-source";
import { newAction } from "./action";
import { addCases, type Candidate, planAddition } from "./add-cases";
import { labelCases } from "./add-labels";
import { type CaseRow, findLabelledCase } from "./labelled-cases";

export interface CaseEdit {
  case: string;
  text: string;
  /** How the queue came by the original. */
  chosenByScore?: boolean;
}

/** Labels a case good, and keeps a copy that a person edited into a bad one: a mutant, in the original's group. */
export function addEditedCase(
  repo: string,
  set: string,
  { case: id, text, chosenByScore }: CaseEdit,
): CaseRow {
  return withWriteLock(repo, () => {
    const { row, state, group, origin } = findLabelledCase(repo, [set], id);
    const field = editedFieldOf(state);
    const ending = /\s*$/.exec(state[field] ?? "")?.[0];
    const edited = { ...state, [field]: normalizeSource(text).trimEnd() + ending };
    if (text.trim() === "" || isSameState(state, edited))
      throw new RubricError("input", "Change it so that it breaks the rule. Nothing was saved.");
    const { unmaskedId: _own, ...source } = origin;
    const candidates = [
      {
        case: {
          group,
          state: edited,
          origin: { ...source, kind: "mutant", synthetic: true, original: row.id },
        },
        labels: [{ label: "fail", source: "person", note: `Edited from case ${row.id}.` }],
      } satisfies Candidate,
    ];
    const planned = planAddition(repo, set, candidates);
    if (planned.unchanged > 0)
      throw new RubricError(
        "conflict",
        `The set already has that, as case ${planned.ids[0]}. Nothing was saved.`,
      );
    const action = newAction("label");
    addCases(repo, set, candidates, action);
    return labelCases(
      repo,
      set,
      [row.id],
      { label: "pass", keepNote: true, chosenByScore },
      { action },
    )[0] as CaseRow;
  });
}
