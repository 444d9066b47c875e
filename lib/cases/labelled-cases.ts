import { RubricError } from "@/lib/errors";
import { headlineOf, type State } from "@/lib/subjects/state";
import type { Case, Label, LabelEvent, LabelSource, Origin, Split } from "./case-schema";
import { findById } from "./find-by-id";
import { isSameState, readCases, readLabelEvents } from "./read-set";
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
}

export interface LabelledCase {
  row: CaseRow;
  state: State;
  origin: Origin;
  note?: string;
  opinions: StandingLabel[];
}

export function placeOf({ state, origin }: Pick<Case, "state" | "origin">): string {
  if (origin.number !== undefined) return `PR #${origin.number}`;
  if (state.path) return origin.kind !== "file" && origin.line ? `${state.path}:${origin.line}` : state.path;
  return origin.commit?.slice(0, 9) ?? state.files?.split("\n", 1)[0] ?? origin.file ?? "pasted";
}

function gather(repo: string, sets: readonly string[]) {
  const found = new Map<string, { set: string; stored: Case; events: LabelEvent[] }>();
  for (const set of sets) {
    const events = readLabelEvents(repo, set);
    for (const stored of readCases(repo, set).values()) {
      const own = events.get(stored.id) ?? [];
      const earlier = found.get(stored.id);
      if (!earlier) found.set(stored.id, { set, stored, events: own });
      else if (isSameState(earlier.stored.state, stored.state)) {
        earlier.events = [...earlier.events, ...own].sort((a, b) => Date.parse(a.at) - Date.parse(b.at));
      } else {
        throw new RubricError(
          "input",
          `Sets "${earlier.set}" and "${set}" use the id "${stored.id}" for different code. Give one of them another id.`,
        );
      }
    }
  }
  return [...found.values()];
}

/** The cases of some sets, each once, with its standing label and its split. */
export function readLabelledCases(repo: string, sets: readonly string[]): LabelledCase[] {
  const cases = gather(repo, sets).map((each) => ({ ...each, standing: resolveLabel(each.events) }));
  const splitOf = splitGroups(
    cases.map(({ stored, standing, events }) => ({
      group: stored.group,
      split: stored.split,
      pinned: !!standing?.pinned || disputeIn(events) !== undefined,
    })),
  );
  return cases.map(({ set, stored, events, standing }) => {
    const opinions = opinionsIn(events);
    const personLabel = latestFrom(events, "person")?.label ?? null;
    return {
      row: {
        id: stored.id,
        set,
        headline: headlineOf(stored.state),
        place: placeOf(stored),
        split: splitOf(stored.group),
        label: standing?.label ?? null,
        source: standing?.source ?? null,
        personLabel,
        suggested: personLabel ? null : (opinions.find((opinion) => opinion.suggested)?.label ?? null),
        pinned: !!standing?.pinned,
        kind: stored.origin.kind,
        ...((stored.origin.synthetic || stored.origin.kind === "mutant") && { synthetic: true as const }),
      },
      state: stored.state,
      origin: stored.origin,
      note: standing?.note ?? stored.note,
      opinions,
    };
  });
}

/** A full id, or the start of exactly one. */
export function findLabelledCase(repo: string, sets: readonly string[], text: string): LabelledCase {
  const cases = new Map(readLabelledCases(repo, sets).map((each) => [each.row.id, each]));
  return findById(cases, text, sets);
}
