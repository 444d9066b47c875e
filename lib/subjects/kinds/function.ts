import { findDefined, type ParsedFile } from "../node-subject";
import type { Subject } from "../state";
import { filesWith } from "./files-with";
import type { CodeKind } from "./kind";

/** One that is assigned to a name is named. Any other belongs to the named one around it. */
function findFunctions(file: ParsedFile): Subject[] {
  return findDefined(file, file.language.functions).map(({ name: _name, ...subject }) => subject);
}

export const functionKind: CodeKind = {
  description: "A named function or method",
  fields: ["path", "code"],
  body: "code",
  ownText: "code",
  telltale: null,
  contexts: ["function", "file", "definitions", "diff"],
  hook: "pre-commit",
  hasFileAround: true,
  isRepairedByDeleting: false,
  foundIn: "file",
  finder: { reads: "syntax", find: findFunctions },
  isPresumedGood: true,
  testsHeld: "none",
  pastCases: null,
  missingFromPaste: null,
  sourcesOf: ({ code = "" }, language) => filesWith(code, language),
};
