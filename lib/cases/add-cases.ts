import { RubricError } from "@/lib/base/errors";
import { appendJsonl } from "@/lib/base/files/jsonl";
import type { Label } from "@/lib/base/files/label-schema";
import { setFile } from "@/lib/base/files/layout";
import { withWriteLock } from "@/lib/base/files/write-lock";
import { maskSecretsIn } from "@/lib/base/secrets/mask-secrets";
import { isSameState } from "@/lib/subjects/identity";
import type { State } from "@/lib/subjects/state";
import { addLabels } from "./add-labels";
import type { Case, CaseLine, LabelEvent, NewLabel } from "./case-schema";
import { readLabelEvents } from "./label-events";
import { placeOf } from "./labelled-cases";
import { maskCase } from "./mask-case";
import { byEitherId, isMasked } from "./masked-cases";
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
  /** How many cases had a secret masked, in their code or in a note. */
  masked: number;
}

function isAlreadySaid(label: NewLabel, events: readonly LabelEvent[]): boolean {
  const last = events.findLast(
    (event) => event.source === label.source && !event.suggested === !label.suggested,
  );
  // So there is no withdrawing what was never said.
  return (last?.label ?? null) === label.label;
}

/** The case that a candidate would be stored as, or the one that already stands for it. */
function resolveCase(
  known: ReadonlyMap<string, Case>,
  candidate: Candidate,
): { stored: Case; isNew: boolean; wasMasked?: boolean } {
  const given = withIdAndGroup(candidate.case);
  const same = known.get(given.id);
  if (same && isSameState(same.state, given.state)) return { stored: same, isNew: false };

  const next = maskCase(given);
  const earlier = known.get(next.id) ?? known.get(next.origin.unmaskedId ?? next.id);
  if (!earlier) return { stored: next, isNew: true, wasMasked: next !== given || isMasked(next) };
  if (earlier.id === next.id && !isSameState(maskSecretsIn(earlier.state), next.state)) {
    throw new RubricError(
      "input",
      `${candidate.where ?? placeOf(next)}: id "${next.id}" already belongs to different code. Give it another id, or none. Nothing was imported.`,
    );
  }
  return { stored: earlier, isNew: false };
}

/** What adding the candidates would write, with secrets masked. */
export function planAddition(repo: string, set: string, candidates: readonly Candidate[]): Addition {
  const known = byEitherId([...readCases(repo, set).values()], ({ id }) => id);
  const events = readLabelEvents(repo, set);
  const addition: Omit<Addition, "masked"> = { ids: [], cases: [], labels: [], unchanged: 0 };
  const masked = new Set<string>();
  const spoken = new Set<string>();
  for (const candidate of candidates) {
    const { stored, isNew, wasMasked } = resolveCase(known, candidate);
    const { id, group, ...rest } = stored;
    addition.ids.push(id);
    if (wasMasked) masked.add(id);
    if (isNew) {
      const original = known.get(rest.origin.original ?? "")?.id;
      addition.cases.push({ id, group, ...rest, ...(original && { origin: { ...rest.origin, original } }) });
      known.set(id, stored).set(rest.origin.unmaskedId ?? id, stored);
    } else addition.unchanged++;

    for (const each of candidate.labels ?? []) {
      const label = { case: id, ...each };
      const voice = `${label.source} ${!label.suggested} ${id}`;
      if (!spoken.has(voice) && !isAlreadySaid(label, events.get(id) ?? [])) {
        const safe = maskSecretsIn(each);
        addition.labels.push({ case: id, ...safe });
        if (safe !== each) masked.add(id);
      }
      spoken.add(voice);
    }
  }
  return { ...addition, masked: masked.size };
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
