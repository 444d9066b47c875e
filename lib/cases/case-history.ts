/*
 * Undo and removal only add lines, so that they survive a merge. Those lines restate or withdraw labels, which
 * is all that an older build sees. Here they are read for what they mean instead: an action that was undone never
 * happened, and a removed case keeps its labels. So an undo cannot cover what a teammate said on another branch.
 */
import { groupBy } from "@/lib/base/group-by";
import type { LabelEvent, NewLabel } from "./case-schema";

/** A case's arrival stands among its events, marked `added`, and says nothing of its label. */
export type CaseEvent = LabelEvent & { added?: true };

export interface CaseHistory {
  /** As written, oldest first. */
  written: readonly CaseEvent[];
  /** The labels, notes and pins among them that were not taken back. */
  events: LabelEvent[];
  isRemoved: boolean;
  /** Whoever pinned, disputed or tried the case has seen its score, which no undo or removal changes. */
  isSeen: boolean;
}

/** Carries a mark for a case, in a voice that says nothing of its label. */
export const NO_LABEL = { label: null, source: "file", suggested: true } as const;

export function historyOf(written: readonly CaseEvent[]): CaseHistory {
  const undone = new Set(written.flatMap(({ undoes }) => undoes ?? []));
  const done = written.filter(({ action, undoes }) => !undoes && !(action && undone.has(action)));
  const isMove = ({ added, removed }: CaseEvent) => added || removed !== undefined;
  const lastMove = done.findLast(isMove);
  // A case goes with the import that brought it, unless someone has worked on it since.
  const isRemoved = lastMove
    ? lastMove.removed === true
    : done.length === 0 && written.some(({ added }) => added);
  const isSeen = written.some(({ pinned, tried }) => pinned || tried);
  return { written, events: done.filter((event) => !isMove(event)), isRemoved, isSeen };
}

export const NO_HISTORY: CaseHistory = historyOf([]);

/** The history as a build that knows no removal should read it. */
export function shownBy({ events, isRemoved }: CaseHistory): LabelEvent[] {
  return isRemoved ? [] : events;
}

function lastWords(events: readonly LabelEvent[]): Map<string, LabelEvent | undefined> {
  const voices = groupBy(events, ({ source, suggested }) => `${source} ${!suggested}`);
  return new Map([...voices].map(([voice, own]) => [voice, own.at(-1)]));
}

/** Ordinary events that turn what each source said in `from` into what it says in `to`. There is always one. */
export function restated(id: string, from: readonly LabelEvent[], to: readonly LabelEvent[]): NewLabel[] {
  const [before, after] = [lastWords(from), lastWords(to)];
  const labels = [...new Map([...before, ...after])].flatMap(([voice, known]): NewLabel[] => {
    if (!known || before.get(voice) === after.get(voice)) return [];
    const { source, suggested } = known;
    const { label = null, note, pinned, sawScore, by } = after.get(voice) ?? {};
    return [{ case: id, label, source, suggested, note, pinned, sawScore, by }];
  });
  return labels.length > 0 ? labels : [{ case: id, ...NO_LABEL }];
}
