import { type Question, questionOf } from "@/lib/judges/question";
import { STATE_FIELDS } from "@/lib/subjects/state-fields";

const LONGEST_RUN = 4;
const TILE = 3;
/** A line cut down to such words is no criterion, and a matcher finds "a" in the a/ of every diff. */
const FILLER = /^(an?|the|it|is|to|of|in|on|or|and|that|with|only|no|not|[^\p{L}\p{N}]+)$/iu;
const FIELD_NAMES = STATE_FIELDS.map((field) => `\`${field}\``);

const isFiller = (word: string): boolean => FILLER.test(word) || FIELD_NAMES.includes(word.toLowerCase());

export type Part = "statement" | "trueWhen" | "falseWhen";

/** Some words of one line, and the wording without them. */
export interface Omission {
  text: string;
  part: Part;
  /** Counted from 0, as is `start`, which counts words. */
  line: number;
  start: number;
  words: number;
  isWholeLine: boolean;
  question: Question;
}

export const wordsOf = (line: string): string[] => line.trim().split(/\s+/);

/** The lines that are tested. The statement is among them when it stands in for an empty `trueWhen`. */
export function testedLines({ statement, trueWhen, falseWhen }: Question): [Part, string[]][] {
  return [
    trueWhen.length > 0 ? ["trueWhen", trueWhen] : ["statement", [statement]],
    ["falseWhen", falseWhen],
  ];
}

function omissionsIn(question: Question, part: Part, text: string, line: number): Omission[] {
  const all = wordsOf(text);
  function omit(start: number, words: number): Omission {
    const rest = all.toSpliced(start, words).join(" ");
    const edited = part === "statement" ? rest : question[part].toSpliced(line, 1, ...(rest ? [rest] : []));
    return {
      text: all.slice(start, start + words).join(" "),
      part,
      line,
      start,
      words,
      isWholeLine: rest === "",
      question: { ...questionOf(question), [part]: edited },
    };
  }
  const found = part === "statement" ? [] : [omit(0, all.length)];
  for (let words = 1; words <= Math.min(LONGEST_RUN, all.length - 1); words++) {
    for (let start = 0; start + words <= all.length; start++) {
      if (!all.toSpliced(start, words).every(isFiller)) found.push(omit(start, words));
    }
  }
  return found;
}

/**
 * Most telling first, for when there is no room for all: whole lines, then runs that cover each line once,
 * laid from its end where a qualifier tends to be, then the rest from short to long.
 */
export function omissionsOf(question: Question): Omission[] {
  const ranked = testedLines(question).flatMap(([part, lines]) =>
    lines.flatMap((text, line) =>
      omissionsIn(question, part, text, line).map((omission) => {
        const { start, words, isWholeLine } = omission;
        const after = wordsOf(text).length - start - words;
        const isTile = after % TILE === 0 && (words === TILE || (start === 0 && words < TILE));
        return { omission, rank: isWholeLine ? -1 : isTile ? 0 : words };
      }),
    ),
  );
  return ranked.sort((a, b) => a.rank - b.rank).map(({ omission }) => omission);
}
