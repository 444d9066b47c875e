import { capabilitiesOf } from "@/lib/judges/capabilities";
import type { JudgeSettings } from "@/lib/judges/judge-settings";
import type { Words } from "@/lib/judges/question";

/** A word on its own: have_no_css, .not.toBe and no-console are names, which the matcher finds well. */
const NEGATION =
  /(?<![\w./-])(no|not|never|none|nothing|nobody|nowhere|neither|nor|without|cannot|unless|except(?! (?:block|clause|branch|Exception|\w+Error))|lacks?|lacking|[a-z]+n['’]t)(?![\w/(-]|\.\w)/i;
/** Quoted words are text to be found, such as "Not found". */
const QUOTED = /`[^`]*`|"[^"]*"|“[^”]*”|(?<!\w)'[^']*'(?!\w)/g;

export interface Negation {
  line: string;
  word: string;
}

/** Among the lines that the matcher reads: it reads the statement only in place of an empty `trueWhen`. */
export function findNegations({ statement, trueWhen, falseWhen }: Words): Negation[] {
  const hasTrueSide = trueWhen.some((line) => line.trim() !== "");
  return [...new Set([...(hasTrueSide ? trueWhen : [statement]), ...falseWhen])].flatMap((line) => {
    const word = NEGATION.exec(line.replace(QUOTED, " "))?.[0];
    return word ? { line: line.trim(), word } : [];
  });
}

/** One warning for a wording, or none when its judge can read a negation. */
export function negationWarnings(judge: Pick<JudgeSettings, "kind">, question: Words): string[] {
  const found = capabilitiesOf(judge).isMatcher ? findNegations(question) : [];
  if (found.length === 0) return [];
  const lines = found.map(({ line, word }) => `"${word}" in "${line}"`).join("; ");
  return [
    `The local judge matches words and cannot see a negation: ${lines}. Name the thing itself on the other side, or use a judge that reasons.`,
  ];
}
