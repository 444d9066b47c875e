import type { LanguageDefinition } from "../languages/language";
import type { State, Subject } from "../state";
import type { StateField } from "../state-fields";
import type { SyntaxNode } from "../syntax-node";

interface Kind {
  /** As a menu offers it. */
  description: string;
  fields: readonly StateField[];
  /** The field that holds the bulk of it. */
  body: StateField;
  /** A field that tells its states from plain code. */
  telltale: StateField | null;
  /** The git hook that asks about it. Only `commit-msg` knows the message. */
  hook: "pre-commit" | "commit-msg";
  /** It is a part of one file, which a challenge may read whole. */
  hasFileAround: boolean;
  /** Its usual repair leaves nothing to pass. */
  isRepairedByDeleting: boolean;
}

export interface CodeKind extends Kind {
  foundIn: "file";
  /** Gives states without their path. Reading text needs no grammar, and works in any language. */
  finder:
    | { reads: "text"; find(source: string): Subject[] }
    | { reads: "syntax"; find(root: SyntaxNode, source: string, language: LanguageDefinition): Subject[] };
  /** The field that a correction must change. Any other only shows what it is about. */
  ownText: StateField;
  /** An import labels what was committed as good. */
  isPresumedGood: boolean;
  /** Mutants are made only of what holds tests. */
  testsHeld: "one" | "any" | "none";
  /** The bad cases that history may give: forms that were later strengthened, or subjects that were deleted. */
  pastCases: "earlier" | "deleted" | null;
  /** What to say of pasted text in which none is found. With null, the text is taken as it is. */
  missingFromPaste: string | null;
  /** The way back: files in which `finder` may find this state, the likeliest first. */
  sourcesOf(state: State, language: LanguageDefinition | undefined): string[];
}

export interface ChangeKind extends Kind {
  foundIn: "change";
  statesOf(title: string, paths: readonly string[], patch: string): State[];
}
