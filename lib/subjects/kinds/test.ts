import { type ParsedFile, subjectOfDeclaration, subjectOfNode } from "../node-subject";
import type { Selection } from "../selection";
import type { Subject } from "../state";
import { descendants } from "../syntax-node";
import { filesWith } from "./files-with";
import type { CodeKind } from "./kind";

/** The outermost tests of a file: a sub-test belongs to the test that holds it. */
function findTests(file: ParsedFile, { testNames = [], skipsOneLineMatchers }: Selection): Subject[] {
  const { types, isTest, isOneLineMatcher, aliasesIn, markAbove } = file.language.tests;
  const names = new Set([...testNames, ...(aliasesIn?.(file.root, testNames) ?? [])]);
  const tests: Subject[] = [];
  let coveredUntil = 0;
  for (const node of descendants(file.root, types)) {
    if (node.startIndex < coveredUntil) continue;
    if (!isTest(node, names) && (skipsOneLineMatchers || !isOneLineMatcher?.(node))) continue;
    coveredUntil = node.endIndex;
    const mark = markAbove?.(node);
    tests.push(mark ? subjectOfNode(file, node, mark) : subjectOfDeclaration(file, node));
  }
  return tests;
}

export const test: CodeKind = {
  description: "A test",
  fields: ["path", "code"],
  body: "code",
  telltale: null,
  contexts: ["file", "definitions", "diff"],
  hook: "pre-commit",
  hasFileAround: true,
  isRepairedByDeleting: false,
  foundIn: "file",
  finder: { reads: "syntax", find: findTests },
  ownText: "code",
  isPresumedGood: true,
  testsHeld: "one",
  pastCases: "earlier",
  missingFromPaste: null,
  sourcesOf: ({ code = "" }, language) =>
    language ? [code, language.tests.around(code)].flatMap((text) => filesWith(text, language)) : [],
};
