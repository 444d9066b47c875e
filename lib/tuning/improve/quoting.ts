import type { TuneCase } from "../conventions/tune-cases";
import type { Edit } from "./edit";

/** This many words in a row are no coincidence. */
const RUN = 5;
const LITERAL = /(?<!\w)(?:"([^"]{4,})"|'([^']{4,})')/g;

const wordsOf = (text: string) => text.toLowerCase().match(/[\p{L}\p{N}_]+/gu) ?? [];
const spaced = (words: readonly string[]) => ` ${words.join(" ")} `;

/** Finds a case whose words or string an edit brings into the wording. That would fake skill on that very case. */
export function quoteFinder(cases: readonly TuneCase[]): (edit: Edit) => string | undefined {
  const texts = cases.map(({ id, state }) => {
    const text = Object.values(state).join("\n");
    return { id, text, words: spaced(wordsOf(text)) };
  });
  return ({ kind, from, to }) => {
    // A convention is one term, though a folder's name may split into several words.
    if (to === null || kind === "convention" || kind === "drop-phrase") return undefined;
    const [words, before] = [wordsOf(to), spaced(wordsOf(from ?? ""))];
    const runs = words
      .slice(RUN - 1)
      .map((_, at) => spaced(words.slice(at, at + RUN)))
      .filter((run) => !before.includes(run));
    const literals = [...to.matchAll(LITERAL)]
      .map((match) => match[1] ?? match[2] ?? "")
      .filter((literal) => !from?.includes(literal));
    return texts.find(
      (each) =>
        runs.some((run) => each.words.includes(run)) ||
        literals.some((literal) => each.text.includes(literal)),
    )?.id;
  };
}
