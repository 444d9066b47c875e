import { LRUCache } from "lru-cache";
import { RubricError } from "@/lib/base/errors";
import type { Label, LabelSource } from "@/lib/base/files/label-schema";
import { processWide } from "@/lib/base/process-wide";
import { headlineOf, type State } from "@/lib/subjects/state";
import type { Case, LabelEvent, Origin, Split } from "./case-schema";
import { findById } from "./find-by-id";
import { readLabelEvents } from "./label-events";
import { isMasked, isSameCase } from "./masked-cases";
import { readCases } from "./read-set";
import { disputeIn, latestFrom, opinionsIn, resolveLabel, type StandingLabel } from "./resolve-label";
import { splitGroups } from "./split";

/** What a list shows of a case. It carries no body. */
export interface CaseRow {
  id: string;
  set: string;
  headline: string;
  place: string;
  split: Split;
  label: Label | null;
  source: LabelSource | null;
  /** The person's own label, which is what an undo must restore. */
  personLabel: Label | null;
  /** A label that is on offer, until a person gives one. */
  suggested: Label | null;
  pinned: boolean;
  kind: Origin["kind"];
  /** A mutant. Figures count it apart from real cases. */
  synthetic?: true;
  /** A secret in it was masked, so `check` would judge slightly different code. */
  masked?: true;
  /** What a model called it, whether or not that is the label that counts. */
  modelLabel?: Label;
  /** It was labelled because of its score, so figures that rest on it are no fair sample. */
  chosenByScore?: true;
}

export interface LabelledCase {
  row: CaseRow;
  state: State;
  origin: Origin;
  /** Cases of one group share a split and a fold. */
  group: string;
  note?: string;
  opinions: StandingLabel[];
}

export function placeOf({ state, origin }: Pick<Case, "state" | "origin">): string {
  if (origin.number !== undefined && !state.path) return `PR #${origin.number}`;
  if (state.path) return origin.kind !== "file" && origin.line ? `${state.path}:${origin.line}` : state.path;
  return origin.commit?.slice(0, 9) ?? state.files?.split("\n", 1)[0] ?? origin.file ?? "pasted";
}

interface Entry {
  set: string;
  stored: Case;
  events: readonly LabelEvent[];
}

const NO_EVENTS: readonly LabelEvent[] = [];

function gather(sets: readonly string[], files: readonly SetFiles[]): Entry[] {
  const found = new Map<string, Entry>();
  files.forEach(([cases, events], index) => {
    const set = sets[index] as string;
    for (const stored of cases.values()) {
      const own = events.get(stored.id) ?? NO_EVENTS;
      const earlier = found.get(stored.id);
      if (!earlier) found.set(stored.id, { set, stored, events: own });
      else if (isSameCase(earlier.stored, stored)) {
        earlier.events = [...earlier.events, ...own].sort((a, b) => Date.parse(a.at) - Date.parse(b.at));
      } else {
        throw new RubricError(
          "input",
          `Sets "${earlier.set}" and "${set}" use the id "${stored.id}" for different code. Give one of them another id.`,
        );
      }
    }
  });
  return [...found.values()];
}

function labelledCaseOf({ set, stored, events }: Entry, split: Split): LabelledCase {
  const standing = resolveLabel(events);
  const opinions = opinionsIn(events);
  const personLabel = latestFrom(events, "person")?.label ?? null;
  const modelLabel = latestFrom(events, "model")?.label ?? undefined;
  const offered =
    opinions.find((opinion) => opinion.suggested)?.label ??
    (standing?.source === "model" ? null : modelLabel);
  const { id, state, origin } = stored;
  const row: CaseRow = {
    id,
    set,
    headline: headlineOf(state),
    place: placeOf(stored),
    split,
    label: standing?.label ?? null,
    source: standing?.source ?? null,
    personLabel,
    suggested: personLabel ? null : (offered ?? null),
    pinned: !!standing?.pinned,
    kind: origin.kind,
  };
  if (origin.synthetic || origin.kind === "mutant") row.synthetic = true;
  if (isMasked(stored)) row.masked = true;
  if (modelLabel) row.modelLabel = modelLabel;
  if (standing && events.some(({ chosenByScore }) => chosenByScore)) row.chosenByScore = true;
  return { row, state, origin, group: stored.group, note: standing?.note ?? stored.note, opinions };
}

/** A subject that is in no set yet, as it would stand in this one. */
export function looseCase(set: string, found: Case, split: Split): LabelledCase {
  return labelledCaseOf({ set, stored: found, events: NO_EVENTS }, split);
}

function staysInTune(events: readonly LabelEvent[]): boolean {
  return (
    events.some(({ pinned }) => pinned) && (!!resolveLabel(events)?.pinned || disputeIn(events) !== undefined)
  );
}

type SetFiles = readonly [ReturnType<typeof readCases>, ReturnType<typeof readLabelEvents>];

interface Reading {
  files: readonly SetFiles[];
  entries: readonly Entry[];
  cases: readonly LabelledCase[];
}

/**
 * The cases of some sets, each once, with its standing label and its split. A label is saved between
 * key presses, so only the cases that it touched are worked out again.
 */
export function readLabelledCases(repo: string, sets: readonly string[]): readonly LabelledCase[] {
  const files = sets.map((set): SetFiles => [readCases(repo, set), readLabelEvents(repo, set)]);
  const readings = processWide("labelled-cases", () => new LRUCache<string, Reading>({ max: 50 }));
  const key = [repo, ...sets].join("\0");
  const last = readings.get(key);
  if (
    last?.files.every(([cases, events], index) => cases === files[index]?.[0] && events === files[index]?.[1])
  )
    return last.cases;

  const entries = gather(sets, files);
  const splitOf = splitGroups(
    entries.map(({ stored, events }) => ({
      group: stored.group,
      split: stored.split,
      pinned: staysInTune(events),
    })),
  );
  const cases = entries.map((entry, index) => {
    const [before, kept, split] = [last?.entries[index], last?.cases[index], splitOf(entry.stored.group)];
    const isSame =
      before?.stored === entry.stored && before.events === entry.events && kept?.row.split === split;
    return isSame ? kept : labelledCaseOf(entry, split);
  });
  readings.set(key, { files, entries, cases });
  return cases;
}

/** A full id, or the start of exactly one. */
export function findLabelledCase(repo: string, sets: readonly string[], text: string): LabelledCase {
  const cases = readLabelledCases(repo, sets);
  return (
    cases.find(({ row }) => row.id === text) ??
    cases.find(({ origin }) => origin.unmaskedId === text) ??
    findById(new Map(cases.map((each) => [each.row.id, each])), text, sets)
  );
}
