import { RubricError } from "@/lib/base/errors";
import type { Label } from "@/lib/base/files/label-schema";
import type { FileSource } from "./file-source";
import type { Row } from "./table";

const USUAL = {
  pass: /^(pass|passed|good|ok)$/,
  fail: /^(fail|failed|bad)$/,
  yes: /^(yes|y|true|1)$/,
  no: /^(no|n|false|0)$/,
};
/** How spreadsheets and data frames write an empty cell. */
export const BLANK = /^(|-|n\/?a|#n\/a|null|none|nan)$/;
/** 1 or 0 in a number format: `1.0`, `0,00`, `1E+00`. Not `1,000`, which may be a thousand. */
const FORMATTED_DIGIT = /^([01])(?:[.,]0{1,2})?(?:e\+?0+)?$/;

const opposite = (label: Label): Label => (label === "pass" ? "fail" : "pass");

/** `Good`, ` good ` and `ＧＯＯＤ` are one word. */
export function wordKey(text: string): string {
  return text.trim().normalize("NFKC").toLowerCase().replace(FORMATTED_DIGIT, "$1");
}

/** A column's different words, as they are first written. */
export function wordsIn(rows: readonly Row[], key: string): string[] {
  const texts = rows.map(({ cells }) => String(cells.get(key) ?? "").trim());
  const words = new Map(texts.toReversed().map((text) => [wordKey(text), text]));
  return [...new Set(texts.map(wordKey))].flatMap((word) =>
    BLANK.test(word) ? [] : (words.get(word) ?? []),
  );
}

export function usualMeaning(text: string, yesMeans: Label): Label | undefined {
  const meanings = { pass: "pass", fail: "fail", yes: yesMeans, no: opposite(yesMeans) } as const;
  const found = (Object.keys(USUAL) as (keyof typeof USUAL)[]).find((kind) =>
    USUAL[kind].test(wordKey(text)),
  );
  return found && meanings[found];
}

export type LabelReader = (text: string, where: string) => Label | undefined;

/** What the user says of a word outranks its usual meaning. Of just two words, naming one is enough. */
export function labelReader(
  rows: readonly Row[],
  { words, yesMeans }: Pick<FileSource, "words" | "yesMeans">,
): LabelReader {
  const said = new Map(Object.entries(words).map(([word, label]) => [wordKey(word), label]));
  const found = wordsIn(rows, "label");
  const [one, other] = found.map(wordKey).sort((a, b) => Number(said.has(b)) - Number(said.has(a)));
  const named = said.get(one ?? "");
  if (found.length === 2 && named && other && !said.has(other) && said.size === 1)
    said.set(other, opposite(named));

  return (text, where) => {
    const word = wordKey(text);
    if (said.has(word)) return said.get(word) ?? undefined;
    const usual = usualMeaning(word, yesMeans);
    if (usual || BLANK.test(word)) return usual;
    const quoted = JSON.stringify(text.trim().slice(0, 40));
    throw new RubricError(
      "input",
      `${where}: ${quoted} is not a label. Write pass or fail (or good/bad, yes/no, 1/0), or leave it empty. Or say what it means, under the columns in the app or with --good ${quoted} or --bad ${quoted}`,
    );
  };
}
