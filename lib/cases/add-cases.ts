import { RubricError } from "@/lib/base/errors";
import { appendJsonl } from "@/lib/base/files/jsonl";
import type { Label } from "@/lib/base/files/label-schema";
import { setFile } from "@/lib/base/files/layout";
import { withWriteLock } from "@/lib/base/files/write-lock";
import { maskSecretsIn } from "@/lib/base/secrets/mask-secrets";
import { caseIdOf, isSameState } from "@/lib/subjects/identity";
import type { State } from "@/lib/subjects/state";
import { newAction } from "./action";
import { actorIn, addLabels } from "./add-labels";
import { type CaseHistory, NO_HISTORY, restated } from "./case-history";
import type { Case, CaseLine, NewLabel } from "./case-schema";
import { readHistories } from "./label-events";
import { placeOf } from "./labelled-cases";
import { maskCase } from "./mask-case";
import { byEitherId, isMasked } from "./masked-cases";
import { readStoredCases, withIdAndGroup } from "./read-set";
import { latestFrom } from "./resolve-label";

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
  /** New to the set's file. */
  cases: Case[];
  /** Removed earlier, and now back with their labels. */
  restored: Case[];
  labels: NewLabel[];
  unchanged: number;
  /** How many cases had a secret masked, in their code or in a note. */
  masked: number;
}

function isAlreadySaid(label: NewLabel, { events }: CaseHistory): boolean {
  const last = events.findLast(
    (event) => event.source === label.source && !event.suggested === !label.suggested,
  );
  // Other sources' notes are evidence, whose wording may change from one import to the next.
  const isNewNote = label.source === "file" && label.note !== undefined && label.note !== last?.note;
  // So there is no withdrawing what was never said.
  return (last?.label ?? null) === label.label && !isNewNote && (!label.tried || !!last?.tried);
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
  const known = byEitherId([...readStoredCases(repo, set).values()], ({ id }) => id);
  const histories = readHistories(repo, set);
  const addition: Omit<Addition, "masked"> = { ids: [], cases: [], restored: [], labels: [], unchanged: 0 };
  const met = new Set<string>();
  const masked = new Set<string>();
  const spoken = new Set<string>();
  for (const candidate of candidates) {
    const { stored, isNew, wasMasked } = resolveCase(known, candidate);
    const { id, group, ...rest } = stored;
    const history = histories.get(id) ?? NO_HISTORY;
    addition.ids.push(id);
    if (wasMasked) masked.add(id);
    if (isNew) {
      const original = known.get(rest.origin.original ?? "")?.id;
      addition.cases.push({ id, group, ...rest, ...(original && { origin: { ...rest.origin, original } }) });
      known.set(id, stored).set(rest.origin.unmaskedId ?? id, stored);
    } else if (history.isRemoved && !met.has(id)) addition.restored.push(stored);
    else addition.unchanged++;
    met.add(id);

    for (const each of candidate.labels ?? []) {
      const safe = maskSecretsIn(each);
      const label = { case: id, ...safe };
      const voice = `${label.source} ${!label.suggested} ${id}`;
      if (!spoken.has(voice) && !isAlreadySaid(label, history)) {
        addition.labels.push(label);
        if (safe !== each) masked.add(id);
      }
      spoken.add(voice);
    }
  }
  return { ...addition, masked: masked.size };
}

/** The marks that bring removed cases back, each with whatever labels the import leaves as they were. */
function restorations(
  { restored, labels }: Addition,
  histories: ReadonlyMap<string, CaseHistory>,
): NewLabel[] {
  return restored.flatMap(({ id }) => {
    const own = labels.filter((label) => label.case === id);
    const standing = (histories.get(id)?.events ?? []).filter(
      (event) =>
        !own.some(({ source, suggested }) => source === event.source && !suggested === !event.suggested),
    );
    return restated(id, [], standing).map((label) => ({ ...label, removed: false }));
  });
}

/** Adding the same candidates again writes nothing, and completes an addition that was cut short. */
export function addCases(
  repo: string,
  set: string,
  candidates: readonly Candidate[],
  action: string,
): Addition {
  return withWriteLock(repo, () => {
    const addition = planAddition(repo, set, candidates);
    appendJsonl(setFile(repo, set, "cases.jsonl"), addition.cases);
    const cases = addition.cases.map(({ id }) => id);
    const arrival = () => ({ action, by: actorIn(repo), at: new Date().toISOString(), cases });
    if (cases.length > 0) appendJsonl(setFile(repo, set, "imports.jsonl"), [arrival()]);
    addLabels(repo, set, [...restorations(addition, readHistories(repo, set)), ...addition.labels], action);
    return addition;
  });
}

/** Code that was tried by hand has had its scores seen, so it belongs to the tune split, even if the set had it before. */
export function addTriedCases(repo: string, set: string, states: readonly State[], label: Label): string[] {
  const histories = readHistories(repo, set);
  const candidates = states.map((state): Candidate => {
    const own = latestFrom(histories.get(caseIdOf(state))?.events ?? [], "person");
    const { note, pinned } =
      own?.label === label || own?.label === null ? own : { note: undefined, pinned: undefined };
    return {
      case: { state, split: "tune", origin: { kind: "file" } },
      labels: [{ label, source: "person", note, pinned, tried: true }],
    };
  });
  return addCases(repo, set, candidates, newAction("label")).ids;
}
