import type { CodeKind } from "./kind";

export const file: CodeKind = {
  description: "A whole file",
  fields: ["path", "code"],
  body: "code",
  telltale: null,
  contexts: ["definitions", "diff"],
  hook: "pre-commit",
  hasFileAround: false,
  isRepairedByDeleting: false,
  foundIn: "file",
  finder: {
    reads: "text",
    find: (source) => [{ state: { code: source }, line: 1, endLine: source.trimEnd().split("\n").length }],
  },
  ownText: "code",
  isPresumedGood: true,
  testsHeld: "any",
  pastCases: "earlier",
  missingFromPaste: null,
  sourcesOf: ({ code = "" }) => [code],
};
