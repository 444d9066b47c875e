import { RubricError } from "@/lib/base/errors";
import type { Label } from "@/lib/base/files/label-schema";
import { newAction } from "@/lib/cases/action";
import { addCases } from "@/lib/cases/add-cases";
import { labelCases } from "@/lib/cases/add-labels";
import { addContexts } from "@/lib/cases/case-context";
import { readLabelledCases } from "@/lib/cases/labelled-cases";
import { maskCase } from "@/lib/cases/mask-case";
import { byEitherId } from "@/lib/cases/masked-cases";
import { withIdAndGroup } from "@/lib/cases/read-set";
import { readDraft } from "@/lib/rubrics/drafts";
import { isExampleSet } from "@/lib/rubrics/examples";
import type { State } from "@/lib/subjects/state";
import type { LoggedVerdict } from "./logged-verdict";

export interface Kept {
  set: string;
  case: string;
  /** The id that the check log knows it by, when a secret in it was masked. */
  unmaskedId?: string;
}

export function stateOfVerdict({ state, gate, id }: LoggedVerdict): State {
  if (state && !gate) return state;
  throw new RubricError(
    "input",
    `Verdict ${id} is a gate's, which code decides and no label can change. Edit the gate in the rubric.`,
  );
}

/** Stores a verdict's subject in the rubric's own set, unless one of its sets already has it. */
export function storeSubject(repo: string, verdict: LoggedVerdict, action: string): Kept {
  const { sets } = readDraft(repo, verdict.rubric);
  const stored = withIdAndGroup({
    state: stateOfVerdict(verdict),
    origin: { kind: "check", line: verdict.line ?? undefined, date: verdict.at },
  });
  const known = byEitherId(readLabelledCases(repo, sets), ({ row }) => row.id);
  const holder = (known.get(stored.id) ?? known.get(maskCase(stored).id))?.row.set;
  const set = holder ?? sets.find((each) => !isExampleSet(each)) ?? sets[0];
  if (set === undefined)
    throw new RubricError(
      "input",
      `Rubric "${verdict.rubric}" uses no set. Name one under "sets" in its rubric.yaml.`,
    );
  const [id = stored.id] = addCases(repo, set, [{ case: stored }], action).ids;
  addContexts(repo, set, [{ id, context: verdict.context }]);
  return { set, case: id, ...(id !== stored.id && { unmaskedId: stored.id }) };
}

/** Makes a verdict's subject a case, with a person's label. */
export function keepVerdict(repo: string, verdict: LoggedVerdict, label: Label): Kept {
  const action = newAction("label");
  const kept = storeSubject(repo, verdict, action);
  labelCases(repo, kept.set, [kept.case], { label, keepNote: true, sawScore: true }, { action });
  return kept;
}
