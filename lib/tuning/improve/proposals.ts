import type { Question } from "@/lib/judges/question";
import type { WordingVariant } from "@/lib/rubrics/variant-schema";
import { describeCounts } from "../conventions/describe-convention";
import type { Convention } from "../conventions/find-conventions";
import { type Edit, wordsIn } from "./edit";

const SIDES = ["trueWhen", "falseWhen"] as const;

/** Words that open a qualifier, which can go and leave a line that still reads. */
const OPENS_PHRASE =
  /^(?:with|without|that|which|unless|except|but|or|and|if|when|such|for|in|on|by|like|because)$/i;
const HEDGE = /^(?:only|just|very|always|never|not|also|clearly|really)$/i;
const OPENS_CLAUSE = /^(?:that|if|when|unless|because|whether)$/i;
const SUBJECT = /^(?:an?|the|its?|their|no|some|any|each|every|something|nothing)$/i;
/** A helping verb, or a word that ends as a verb does. */
const VERB = /^(?:is|are|was|were|has|have|had|can|will|must|should|do|did|\w{2,}(?:ed|[^su]s))$/i;
/** An end that leaves the reader waiting. */
const DANGLES =
  /(?:^(?:it|they) \w+|\b(?:an?|the|is|are|was|were|of|to|as|than|and|or|but|that|with|either|both)),?$/i;

export function namingEdits(conventions: readonly Convention[]): Edit[] {
  return conventions.map((convention) => ({
    kind: "convention",
    side: convention.side,
    from: null,
    to: convention.line,
    source: convention.term,
    counts: `${convention.term} is in ${describeCounts(convention)}.`,
  }));
}

export function borrowingEdits(question: Question, lenders: readonly WordingVariant[]): Edit[] {
  return lenders.flatMap((lender) =>
    SIDES.flatMap((side) =>
      lender[side]
        .filter((line) => !question[side].includes(line))
        .map((line): Edit => ({ kind: "borrow", side, from: null, to: line, source: lender.id })),
    ),
  );
}

export function lineDrops(question: Question): Edit[] {
  return SIDES.flatMap((side) =>
    question[side].map((from): Edit => ({ kind: "drop-line", side, from, to: null })),
  );
}

/** Where a line's qualifiers start and end, in words. */
function phrasesIn(words: readonly string[]): [number, number][] {
  const starts = [...words.keys()].filter(
    (at) =>
      at >= 2 &&
      !HEDGE.test(words[at - 1] ?? "") &&
      (OPENS_PHRASE.test(words[at] ?? "") || words[at - 1]?.endsWith(",")),
  );
  return [
    ...starts.map((start, index): [number, number] => [start, starts[index + 1] ?? words.length]),
    ...starts.slice(0, -1).map((start): [number, number] => [start, words.length]),
    ...words.flatMap((word, at): [number, number][] =>
      words.length > 1 && HEDGE.test(word) ? [[at, at + 1]] : [],
    ),
  ];
}

/** Whether what is kept of a line still reads, going by its small words alone. It errs towards refusing. */
function stillReads(words: readonly string[], start: number, end: number): boolean {
  if (end - start === 1 && HEDGE.test(words[start] ?? "")) return true;
  const kept = words.toSpliced(start, end - start).join(" ");
  // "It checks", without "that a job was queued".
  if (/^that$/i.test(words[start] ?? "") && SUBJECT.test(words[start + 1] ?? "")) return false;
  if (DANGLES.test(kept)) return false;
  // "It checks that an email", without "or a job was queued": the clause has lost its verb.
  const opener = words.findLastIndex(
    (word, at) => at < start && OPENS_CLAUSE.test(word) && SUBJECT.test(words[at + 1] ?? ""),
  );
  if (opener < 0) return true;
  const rest = [...words.slice(opener + 2, start), ...words.slice(end)];
  return rest.some((word) => VERB.test(word.replace(/,$/, "")));
}

export function phraseDrops(question: Question): Edit[] {
  return SIDES.flatMap((side) =>
    question[side].flatMap((from) => {
      const words = wordsIn(from);
      return phrasesIn(words)
        .filter(([start, end]) => stillReads(words, start, end))
        .map(([start, end]): Edit => {
          const to = words
            .toSpliced(start, end - start)
            .join(" ")
            .replace(/,$/, "");
          return { kind: "drop-phrase", side, from, to, source: words.slice(start, end).join(" ") };
        });
    }),
  );
}

/** One from each list in turn, so that a short budget still tries every kind. */
export function inTurns(lists: readonly Edit[][]): Edit[] {
  const longest = Math.max(0, ...lists.map((list) => list.length));
  return Array.from({ length: longest }, (_, at) => lists.flatMap((list) => list[at] ?? [])).flat();
}
