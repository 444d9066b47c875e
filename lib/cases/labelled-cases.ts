import { LRUCache } from "lru-cache";
import { RubricError } from "@/lib/base/errors";
import type { Label, LabelSource } from "@/lib/base/files/label-schema";
import { processWide } from "@/lib/base/process-wide";
import { headlineOf, type State } from "@/lib/subjects/state";
import { type CaseHistory, NO_HISTORY } from "./case-history";
import type { Case, Origin, Split } from "./case-schema";
import { findById } from "./find-by-id";
import { readHistories } from "./label-events";
import { isMasked, isSameCase } from "./masked-cases";
import { readStoredCases } from "./read-set";
import { latestFrom, noteIn, opinionsIn, resolveLabel, type StandingLabel } from "./resolve-label";
import { type Member, splitGroups } from "./split";

/** What a list shows of a case. It carries no body. */
export interface CaseRow {
  id: string;
  set: string;
  headline: string;
  place: string;
  split: Split;
  label: Label | null;
  source: LabelSource | null;
  /** A person's own label, if there is one. */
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
  /** The note that a person wrote, which they may change. */
  ownNote?: string;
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
  history: CaseHistory;
}

/** A case that one set has removed is whatever the other says. */
function joined(earlier: Entry, next: Entry): Entry {
  const [first, second] = [earlier, next].sort(
    (a, b) => Number(a.history.isRemoved) - Number(b.history.isRemoved),
  ) as [Entry, Entry];
  const events = [...first.history.events, ...(second.history.isRemoved ? [] : second.history.events)];
  return {
    ...first,
    history: {
      written: [...first.history.written, ...second.history.written],
      events: events.sort((a, b) => Date.parse(a.at) - Date.parse(b.at)),
      isRemoved: first.history.isRemoved,
      isSeen: first.history.isSeen || second.history.isSeen,
    },
  };
}

function gather(sets: readonly string[], files: readonly SetFiles[]): Entry[] {
  const bySet = files.map(([cases, histories], index) =>
    Array.from(
      cases.values(),
      (stored): Entry => ({
        set: sets[index] as string,
        stored,
        history: histories.get(stored.id) ?? NO_HISTORY,
      }),
    ),
  );
  return bySet.length === 1 && bySet[0] ? bySet[0] : eachOnce(bySet.flat());
}

function eachOnce(entries: readonly Entry[]): Entry[] {
  const found = new Map<string, Entry>();
  for (const entry of entries) {
    const { set, stored } = entry;
    const earlier = found.get(stored.id);
    if (!earlier) found.set(stored.id, entry);
    else if (isSameCase(earlier.stored, stored)) found.set(stored.id, joined(earlier, entry));
    else if (earlier.history.isRemoved) found.set(stored.id, entry);
    else if (!entry.history.isRemoved) {
      throw new RubricError(
        "input",
        `Sets "${earlier.set}" and "${set}" use the id "${stored.id}" for different code. Give one of them another id.`,
      );
    }
  }
  return [...found.values()];
}

function labelledCaseOf({ set, stored, history: { events } }: Entry, split: Split): LabelledCase {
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
  const note = (noteIn(events) ?? stored.note) || undefined;
  const ownNote = latestFrom(events, "person")?.note || undefined;
  return { row, state, origin, group: stored.group, note, ownNote, opinions };
}

/** A subject that is in no set yet, as it would stand in this one. */
export function looseCase(set: string, found: Case, split: Split): LabelledCase {
  return labelledCaseOf({ set, stored: found, history: NO_HISTORY }, split);
}

function memberOf({ stored: { group, split }, history }: Entry): Member {
  return {
    group,
    split: history.isRemoved && split === "holdout" ? undefined : split,
    pinned: history.isSeen,
  };
}

type SetFiles = readonly [ReturnType<typeof readStoredCases>, ReturnType<typeof readHistories>];

interface Reading {
  files: readonly SetFiles[];
  entries: readonly Entry[];
  /** One for each entry. */
  all: readonly LabelledCase[];
  /** Those that are not removed. */
  cases: readonly LabelledCase[];
}

/** A label is saved between key presses, so only the cases that it touched are worked out again. */
function readSets(repo: string, sets: readonly string[]): Reading {
  const files = sets.map((set): SetFiles => [readStoredCases(repo, set), readHistories(repo, set)]);
  const readings = processWide("labelled-cases", () => new LRUCache<string, Reading>({ max: 50 }));
  const key = [repo, ...sets].join("\0");
  const last = readings.get(key);
  if (
    last?.files.every(([cases, events], index) => cases === files[index]?.[0] && events === files[index]?.[1])
  )
    return last;

  const entries = gather(sets, files);
  const splitOf = splitGroups(entries.map(memberOf));
  const all = entries.map((entry, index) => {
    const [before, kept, split] = [last?.entries[index], last?.all[index], splitOf(entry.stored.group)];
    const isSame =
      before?.stored === entry.stored && before.history === entry.history && kept?.row.split === split;
    return isSame ? kept : labelledCaseOf(entry, split);
  });
  const reading = { files, entries, all, cases: all.filter((_, at) => !entries[at]?.history.isRemoved) };
  readings.set(key, reading);
  return reading;
}

/** The cases of some sets, each once, with its standing label and its split. */
export function readLabelledCases(repo: string, sets: readonly string[]): readonly LabelledCase[] {
  return readSets(repo, sets).cases;
}

/** With the removed ones too, on which a published version may rest. */
export function readEveryCase(repo: string, sets: readonly string[]): readonly LabelledCase[] {
  return readSets(repo, sets).all;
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
