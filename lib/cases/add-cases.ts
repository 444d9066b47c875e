import { RubricError } from "@/lib/base/errors";
import { appendJsonl } from "@/lib/base/files/jsonl";
import type { Label } from "@/lib/base/files/label-schema";
import { setFile } from "@/lib/base/files/layout";
import { withWriteLock } from "@/lib/base/files/write-lock";
import { isSameState } from "@/lib/subjects/identity";
import type { State } from "@/lib/subjects/state";
import { addLabels } from "./add-labels";
import type { Case, CaseLine, LabelEvent, NewLabel } from "./case-schema";
import { readLabelEvents } from "./label-events";
import { placeOf } from "./labelled-cases";
import { readCases, withIdAndGroup } from "./read-set";

/** A case on its way into a set, with what its source says about it. */
export interface Candidate {
  case: CaseLine;
  labels?: Omit<NewLabel, "case">[];
  /** For messages; by default, the case's place. */
  where?: string;
}

export interface Addition {
  /** Every candidate's id, in order. */
  ids: string[];
  cases: Case[];
  labels: NewLabel[];
  unchanged: number;
}

function isAlreadySaid(label: NewLabel, events: readonly LabelEvent[]): boolean {
  const last = events.findLast(
    (event) => event.source === label.source && !event.suggested === !label.suggested,
  );
  // So there is no withdrawing what was never said.
  return (last?.label ?? null) === label.label;
}

/** What adding the candidates would write. */
export function planAddition(repo: string, set: string, candidates: readonly Candidate[]): Addition {
  const known = new Map(readCases(repo, set));
  const events = readLabelEvents(repo, set);
  const addition: Addition = { ids: [], cases: [], labels: [], unchanged: 0 };
  const spoken = new Set<string>();
  for (const candidate of candidates) {
    const next = withIdAndGroup(candidate.case);
    const { id, group, ...rest } = next;
    const earlier = known.get(id);
    if (earlier && !isSameState(earlier.state, next.state)) {
      throw new RubricError(
        "input",
        `${candidate.where ?? placeOf(next)}: id "${id}" already belongs to different code. Give it another id, or none. Nothing was imported.`,
      );
    }
    addition.ids.push(id);
    if (earlier) addition.unchanged++;
    else addition.cases.push({ id, group, ...rest });
    known.set(id, earlier ?? next);

    for (const each of candidate.labels ?? []) {
      const label = { case: id, ...each };
      const voice = `${label.source} ${!label.suggested} ${id}`;
      if (!spoken.has(voice) && !isAlreadySaid(label, events.get(id) ?? [])) addition.labels.push(label);
      spoken.add(voice);
    }
  }
  return addition;
}

/** Adding the same candidates again writes nothing, and completes an addition that was cut short. */
export function addCases(repo: string, set: string, candidates: readonly Candidate[]): Addition {
  return withWriteLock(repo, () => {
    const addition = planAddition(repo, set, candidates);
    appendJsonl(setFile(repo, set, "cases.jsonl"), addition.cases);
    addLabels(repo, set, addition.labels);
    return addition;
  });
}

/** Code that was tried by hand has had its scores seen, so it belongs to the tune split. */
export function addTriedCases(repo: string, set: string, states: readonly State[], label: Label): string[] {
  const candidates = states.map(
    (state): Candidate => ({
      case: { state, split: "tune", origin: { kind: "file" } },
      labels: [{ label, source: "person" }],
    }),
  );
  return addCases(repo, set, candidates).ids;
}
