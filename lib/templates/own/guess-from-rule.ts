import type { SubjectKind } from "@/lib/subjects/kinds";
import type { SelectorName } from "@/lib/subjects/selectors";

// What a form offers first, from the words of a rule. The browser imports this.

interface Guess {
  subject: SubjectKind;
  select?: SelectorName;
}

const HINTS: [RegExp, Guess][] = [
  [/\bcommit (message|subject|title)s?\b/i, { subject: "message" }],
  [
    /\b(catch|rescue|except (block|clause)|swallow|exception handler|error handler)/i,
    { subject: "node", select: "catch" },
  ],
  [/\bcomments?\b/i, { subject: "comment" }],
  [/\b(throw|raise|error message)/i, { subject: "node", select: "throw" }],
  [/\b(test|spec)s?\b/i, { subject: "test" }],
  [/\b(function|method|docstring|handler)s?\b/i, { subject: "function" }],
  [/\bclass(es)?\b/i, { subject: "node", select: "class" }],
  [/\bimports?\b/i, { subject: "node", select: "import" }],
  [/\b(pull request|PR)s?\b/, { subject: "change" }],
];

export function guessSubject(statement: string): Guess {
  return HINTS.find(([words]) => words.test(statement))?.[1] ?? { subject: "hunk" };
}

const FILLERS = new Set(
  "a an and are be by do does each every for in is it its must of on or should that the their this to with".split(
    " ",
  ),
);
const NAME_WORDS = 4;

export function guessName(statement: string): string {
  const words =
    statement
      .toLowerCase()
      .replace(/['’]/g, "")
      .match(/[\p{L}\p{N}]{1,20}/gu) ?? [];
  return words
    .filter((word) => !FILLERS.has(word))
    .slice(0, NAME_WORDS)
    .join("-");
}
