import { LRUCache } from "lru-cache";
import { applyChange, withFragment } from "./apply-change";
import type { Change, Edit } from "./session-event";

/** Strongest evidence first. */
export const CORRECTION_KINDS = ["refused", "interrupted", "revised"] as const;
export type CorrectionKind = (typeof CORRECTION_KINDS)[number];

export interface Revision {
  path: string;
  /** The file before the work that was corrected. */
  base: string;
  before: string;
  /** Absent when a refused edit was never redone. */
  after?: string;
  partial: boolean;
}

/** What a person said once, and the files that it was about. */
export interface Correction {
  id: string;
  kind: CorrectionKind;
  words: string;
  /** What was asked for before the work that was corrected. */
  request: string;
  at?: string;
  revisions: Revision[];
}

/** A file through the last turn that edited it. */
interface Draft {
  /** Where the turn before that one started; absent if there was none. */
  earlier?: string;
  start: string;
  latest: string;
  partial: boolean;
}

/** What a person said, then the edits that followed. */
interface Turn {
  id?: string;
  at?: string;
  request: string;
  said: string[];
  isInterrupted: boolean;
  refused: Map<string, Change>;
  drafts: Map<string, Draft>;
}

const REMEMBERED_CHARS = 20_000_000;
const ASSENT =
  "y|yes|yep|yeah|ok|okay|sure|please|thanks|great|good|lgtm|done|continue|proceed|resume|go ahead|go on|do it|do that|sounds good|looks good";
const SHIPPING = "commit|push|(open|create|draft)( an?)?( draft)? (pr|pull request)|this|it|and|then";
/** A message of nothing but these finds no fault, whatever the agent edits next. */
const NO_REMARK = new RegExp(`^((${ASSENT}|${SHIPPING})\\b[\\s,.!]*)+$`, "i");
const CONFLICT_MARKER = /^<{7} /m;

function newTurn(request = ""): Turn {
  return { request, said: [], isInterrupted: false, refused: new Map(), drafts: new Map() };
}

/** Follows one session. It keeps the files that the agent edited, never the transcript. */
export class CorrectionFinder {
  private turn = newTurn();
  private found: Correction[] = [];
  private readonly files = new LRUCache<string, Draft>({
    maxSize: REMEMBERED_CHARS,
    sizeCalculation: ({ start, latest }) => 1 + start.length + latest.length,
  });

  /** Whole files as the agent read them, until their next edit. */
  private readonly read = new LRUCache<string, string>({
    maxSize: REMEMBERED_CHARS,
    sizeCalculation: (text) => 1 + text.length,
  });

  sawFile(path: string, text: string): void {
    this.read.set(path, text);
  }

  knows(path: string): boolean {
    return this.turn.drafts.has(path) || this.files.has(path);
  }

  message(text: string, at?: string): void {
    if (this.turn.drafts.size > 0) this.endTurn();
    if (!this.turn.said.includes(text)) this.turn.said.push(text);
    this.turn.at = at ?? this.turn.at;
  }

  interrupt(): void {
    if (this.turn.drafts.size > 0) this.endTurn();
    this.turn.isInterrupted = true;
  }

  refuse({ id, path, change }: Pick<Edit, "id" | "path" | "change">, at?: string): void {
    const { drafts, refused } = this.turn;
    if (drafts.size > 0 || refused.size === 0 || refused.has(path)) this.endTurn();
    this.turn.refused.set(path, change);
    this.turn.id ??= id;
    this.turn.at ??= at;
  }

  /** Taking the last turn's edits back is refusing them, late. */
  undo(at?: string): void {
    const { id, drafts } = this.turn;
    for (const [path, draft] of drafts) {
      this.refuse({ id: `undo ${id}`, path, change: { whole: draft.latest } }, at);
      this.files.set(path, { start: draft.start, latest: draft.start, partial: draft.partial });
    }
  }

  edit({ id, path, change, movedTo, before = this.read.get(path) }: Edit): void {
    this.read.delete(path);
    const { drafts } = this.turn;
    const last = this.files.get(path);
    const start = before ?? last?.latest ?? "";
    const partial = before === undefined && (last?.partial ?? true);
    const draft = drafts.get(path) ?? { earlier: last?.start, start, latest: start, partial };
    let applied = applyChange(before ?? draft.latest, change);
    if (applied.missing && !draft.partial && !drafts.has(path)) {
      // The file changed in a way that left no record, so what we knew of it is wrong.
      Object.assign(draft, { earlier: last && "", start: "" });
      applied = applyChange("", change);
    }
    if (applied.missing) {
      draft.start = withFragment(draft.start, applied.missing);
      draft.partial = true;
    }
    if ("whole" in change && draft.start === "") draft.partial = false;
    draft.latest = applied.text;
    drafts.delete(path);
    drafts.set(movedTo ?? path, draft);
    this.turn.id ??= id;
  }

  /** The corrections completed since the last call. */
  take(): Correction[] {
    return this.found.splice(0);
  }

  endTurn(): void {
    const { id = "", at, request, said, isInterrupted, refused, drafts } = this.turn;
    const remarks = said.filter((text) => !NO_REMARK.test(text));
    // Git wrote the conflict, so resolving it corrects no one.
    const isMerging = [...drafts.values()].some(({ start }) => CONFLICT_MARKER.test(start));
    const isAnswer = remarks.length > 0 && !isMerging;
    const revisions = [...refused].map(([path, change]) => this.refusedRevision(path, change));
    for (const [path, { earlier, start, latest, partial }] of drafts) {
      if (isAnswer && earlier !== undefined && !refused.has(path) && start !== latest) {
        revisions.push({ path, base: earlier, before: start, after: latest, partial });
      }
      this.files.set(path, { start, latest, partial });
    }
    // A refused edit that was then accepted as it stood was not wrong.
    const changed = revisions.filter(({ before, after }) => before !== after);
    if (changed.length > 0) {
      const kind = refused.size > 0 ? "refused" : isInterrupted ? "interrupted" : "revised";
      const words = remarks.length > 3 ? [remarks[0], "…", ...remarks.slice(-2)] : remarks;
      this.found.push({ id, kind, words: words.join("\n\n"), request, at, revisions: changed });
    }
    this.turn = newTurn(refused.size > 0 ? request : (remarks.at(-1) ?? request));
  }

  /** A refusal records no file, but the edit that replaces it starts from the same one. */
  private refusedRevision(path: string, change: Change): Revision {
    const redone = this.turn.drafts.get(path);
    const known = redone ?? this.files.get(path);
    const read = redone ? undefined : this.read.get(path);
    const base = redone?.start ?? read ?? known?.latest ?? "";
    const { text, missing } = applyChange(base, change);
    const partial = missing !== "" || (read === undefined && (known?.partial ?? !("whole" in change)));
    if (!missing) return { path, base, before: text, after: redone?.latest, partial };
    const alone = applyChange("", change);
    return { path, base: alone.missing, before: alone.text, after: redone?.latest, partial };
  }
}
