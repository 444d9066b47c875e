import type { ContextKind } from "../context";
import type { LanguageDefinition } from "../languages/language";
import type { Span } from "../match-rule";
import type { ParsedFile } from "../node-subject";
import type { Selection } from "../selection";
import type { State, Subject } from "../state";
import type { StateField } from "../state-fields";

interface Kind {
  /** As a menu offers it. */
  description: string;
  fields: readonly StateField[];
  /** The field that holds the bulk of it. */
  body: StateField;
  /** The field that says what it is. Any other only shows what it is about. */
  ownText: StateField;
  /** A field that tells its states from plain code. */
  telltale: StateField | null;
  /** What a wording may let the judge read beside it. */
  contexts: readonly ContextKind[];
  /** An import labels what was committed as good. */
  isPresumedGood: boolean;
  /** The git hook that asks about it. Only `commit-msg` knows the message. */
  hook: "pre-commit" | "commit-msg";
  /** It is a part of one file, which a challenge may read whole. */
  hasFileAround: boolean;
  /** Its usual repair leaves nothing to pass. */
  isRepairedByDeleting: boolean;
}

export interface CodeKind extends Kind {
  foundIn: "file";
  /** Gives states without their path. Reading text needs no grammar, and works in any language. `matched` is where a rule in `select` matched. */
  finder:
    | { reads: "text"; find(source: string): Subject[] }
    | { reads: "syntax"; find(file: ParsedFile, selection: Selection, matched: readonly Span[]): Subject[] };
  /** Mutants are made only of what holds tests. */
  testsHeld: "one" | "any" | "none";
  /** The bad cases that history may give: forms that were later strengthened, or subjects that were deleted. */
  pastCases: "earlier" | "deleted" | null;
  /** What to say of pasted text in which none is found. With null, the text is taken as it is. */
  missingFromPaste: string | null;
  /** The way back: files in which `finder` may find this state, the likeliest first. */
  sourcesOf(state: State, language: LanguageDefinition | undefined): string[];
}

/** A commit, a PR or what is staged, as text. */
export interface ChangeText {
  title: string;
  /** Empty before there is one. */
  message: string;
  paths: readonly string[];
  patch: string;
}

/** A subject of a change has lines only if it lies in one file. */
export type ChangeSubject = Pick<Subject, "state"> & Partial<Subject>;

export interface ChangeKind extends Kind {
  foundIn: "change";
  /** What it has one of, or many: the change as a whole, each of its commits, or each of its files. */
  per: "change" | "commit" | "file";
  subjectsOf(change: ChangeText): ChangeSubject[];
}
