import type { Label } from "@/lib/base/files/label-schema";
import { mistakeOf, type PassRule } from "@/lib/base/stats/verdict";
import type { Omission } from "./omissions";

export interface Phrase extends Omission {
  scoreWithout: number;
  /** `scoreWithout` less the score. */
  move: number;
}

/** A smaller move explains nothing. */
export const LEAST_EFFECT = 0.05;
const SLIGHT = 0.01;
/** A phrase owes its effect to a part of it that does this share of the work. */
const MOST_OF = 0.8;

/** By effect. Effects within `tolerance` of a group's largest are equals, and the shortest of them leads. */
export function rankPhrases(phrases: readonly Phrase[], tolerance: number): Phrase[] {
  let top = Number.POSITIVE_INFINITY;
  return phrases
    .toSorted((a, b) => Math.abs(b.move) - Math.abs(a.move))
    .map((phrase) => {
      if (Math.abs(phrase.move) < top - tolerance - 1e-9) top = Math.abs(phrase.move);
      return { phrase, top };
    })
    .sort(
      (a, b) =>
        b.top - a.top || a.phrase.words - b.phrase.words || a.phrase.text.length - b.phrase.text.length,
    )
    .map(({ phrase }) => phrase);
}

export function covers(
  phrase: Omission,
  inner: Pick<Omission, "part" | "line" | "start" | "words">,
): boolean {
  if (phrase.part !== inner.part || phrase.line !== inner.line) return false;
  return phrase.start <= inner.start && inner.start + inner.words <= phrase.start + phrase.words;
}

/** The phrases worth reading: those that move the score, and not merely by holding a shorter one that does. */
export function tellingPhrases(phrases: readonly Phrase[]): Phrase[] {
  return phrases.filter(
    (phrase) =>
      Math.abs(phrase.move) >= SLIGHT &&
      !phrases.some(
        (inner) => inner !== phrase && covers(phrase, inner) && inner.move / phrase.move >= MOST_OF,
      ),
  );
}

/** For a wrong verdict, the first phrase without which it is right. */
export function findFix(
  { score, phrases }: { score: number; phrases: readonly Phrase[] },
  label: Label | null,
  rule: PassRule,
): Phrase | null {
  if (!mistakeOf(label, score, rule)) return null;
  return phrases.find(({ scoreWithout }) => !mistakeOf(label, scoreWithout, rule)) ?? null;
}
