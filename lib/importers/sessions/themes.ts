import { RubricError } from "@/lib/base/errors";
import { didYouMean } from "@/lib/base/text/did-you-mean";
import type { SubjectKind } from "@/lib/subjects/kinds";

export interface Theme {
  id: string;
  title: string;
  subject: SubjectKind;
  keywords?: RegExp;
  /** A first wording, true of bad code. */
  statement: string;
  trueWhen: string[];
  falseWhen: string[];
  repair: string;
}

export const THEME_METHOD =
  "Themes come from a fixed list of English keywords, matched against what the person said; no model reads it. Each correction goes to the theme with the most distinct matches. A follow-up request looks like a correction, so read the examples.";

const anyOf = (words: string): RegExp => new RegExp(`(?<![\\w./-])(?:${words})(?![\\w/-]|\\.\\w)`, "gi");

const OTHER: Theme = {
  id: "other",
  title: "No theme",
  subject: "change",
  statement: "This change has a fault that a reviewer would send back.",
  trueWhen: ["It leaves part of the request undone"],
  falseWhen: ["It does what its title asks"],
  repair: "Read the request again, and make the change do what it asks.",
};

/** The narrowest first, since that wins a tie. */
export const THEMES: readonly Theme[] = [
  {
    id: "comments",
    title: "Comments",
    subject: "comment",
    keywords: anyOf(
      "(?<!(?:review|pr|bot|github|new|unresolved) )comments?|docstrings?|jsdoc|godoc|restat\\w+",
    ),
    statement: "The comment restates the code under it, or no longer matches it.",
    trueWhen: ["It describes what the next line does", "It tells the history of an edit"],
    falseWhen: ["It explains why the code is written this way", "It warns of a constraint"],
    repair: "Delete the comment, or make it say what the code cannot.",
  },
  {
    id: "naming",
    title: "Names",
    subject: "change",
    keywords: anyOf(
      "renam\\w+|naming|misnamed|(?:better|bad|confusing|clearer|descriptive) names?|better named|(?:call|name) it",
    ),
    statement: "This change adds a name that misleads or says too little.",
    trueWhen: ["A name is generic, such as data, helper or temp", "A name does not match what the code does"],
    falseWhen: ["Each new name says what the thing is or does"],
    repair: "Name each new thing for what it is, in the words that the code around it uses.",
  },
  {
    id: "duplication",
    title: "Duplication and reuse",
    subject: "change",
    keywords: anyOf(
      "duplicat\\w+|re-?us\\w+|already (?:have|exists?)|consolidat\\w+|extract|copy.past\\w+|us(?:e|ing) (?:the|an) existing|repeated|be shared|(?:two|multiple|several) places",
    ),
    statement: "This change repeats logic instead of reusing it.",
    trueWhen: ["The same lines are added in two places", "It writes a common helper again by hand"],
    falseWhen: ["It calls an existing helper", "It moves shared logic to one place"],
    repair: "Use the code that exists, or move the shared logic to one place.",
  },
  {
    id: "security",
    title: "Security",
    subject: "change",
    keywords: anyOf(
      "security|insecure|unsafe|injection|traversal|saniti[sz]\\w+|secrets?|vulnerab\\w+|xss|csrf",
    ),
    statement: "This change trusts input, or exposes a secret.",
    trueWhen: [
      "Input reaches a query, a command or a path unchecked",
      "A secret is written in code or logged",
    ],
    falseWhen: ["Input is validated or passed as a parameter"],
    repair: "Validate the input, and keep secrets out of code and logs.",
  },
  {
    id: "error-handling",
    title: "Error handling",
    subject: "change",
    keywords: anyOf(
      "error handling|swallow\\w*|silent(?:ly)?|rescue|exceptions?|fall ?backs?|panics?|(?:return|handle|ignore|wrap|raise|throw|log)s? (?:an |the )?errors?",
    ),
    statement: "This change hides a failure.",
    trueWhen: ["An error is caught and dropped", "A failure falls back to a default with no report"],
    falseWhen: ["Errors are returned, raised or reported"],
    repair: "Let the failure reach someone who can act on it.",
  },
  {
    id: "needless-code",
    title: "Needless code",
    subject: "change",
    keywords: anyOf(
      "simplif\\w+|simpler|unnecessary|unused|redundant|dead code|over-?(?:engineer|complicat)\\w*|too (?:complex|complicated|much)|(?:don'?t|do not|do we|no) need|not needed|(?:didn'?t|never) ask\\w*|backwards? compat\\w*",
    ),
    statement: "This change adds code that its purpose does not need.",
    trueWhen: ["It adds an option or a layer that nothing uses", "It edits code unrelated to its title"],
    falseWhen: ["Every added line serves the title"],
    repair: "Remove what the request does not need.",
  },
  {
    id: "tests",
    title: "Tests",
    subject: "test",
    keywords: anyOf("tests?|specs?|assert\\w*|expectations?|mock\\w*|stub\\w*|flaky|coverage"),
    statement: "This test would pass even if the behaviour that it names were broken.",
    trueWhen: ["It asserts nothing about the result", "It checks only a mock, a path or a status"],
    falseWhen: ["It asserts the value or the text that the behaviour produces"],
    repair: "Assert the result that the test's name promises.",
  },
  {
    id: "style",
    title: "Style and conventions",
    subject: "change",
    keywords: anyOf(
      "lint\\w*|formatting|style|conventions?|idiomatic|(?:in)?consistent|hard-?cod\\w+|magic (?:number|string)s?|constants?",
    ),
    statement: "This change departs from the conventions of the code around it.",
    trueWhen: [
      "It hard-codes a value that has a name elsewhere",
      "It does a thing differently from nearby lines",
    ],
    falseWhen: ["It follows the pattern of nearby lines"],
    repair: "Follow the pattern of the code around the change.",
  },
  {
    id: "docs",
    title: "Documentation and wording",
    subject: "change",
    keywords: anyOf("docs?|documentation|readme(?:\\.md)?|changelog|wording|typos?|reword\\w*|verbose"),
    statement: "This change adds text that is unclear or says more than a reader needs.",
    trueWhen: ["The text repeats itself", "The text contradicts the code"],
    falseWhen: ["The text is short and matches the code"],
    repair: "Make the text short, and true of the code as it now is.",
  },
  OTHER,
];

export function findTheme(id: string): Theme {
  const theme = THEMES.find((each) => each.id === id);
  if (theme) return theme;
  const ids = THEMES.map((each) => each.id);
  throw new RubricError("not-found", `There is no theme "${id}". ${didYouMean(id, ids)}`);
}

/** The theme of a person's words, and the keywords that decided it. Pasted code does not count. */
export function themeOf(words: string): { theme: Theme; matched: string[] } {
  const prose = words.replace(/```[\s\S]*?(```|$)|`[^`\n]*`/g, " ").toLowerCase();
  let best = { theme: OTHER, matched: [] as string[] };
  for (const theme of THEMES) {
    const matched = [...new Set(theme.keywords && prose.match(theme.keywords))];
    if (matched.length > best.matched.length) best = { theme, matched };
  }
  return best;
}
