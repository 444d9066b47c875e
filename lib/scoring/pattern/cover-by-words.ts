import { processWide } from "@/lib/base/process-wide";
import { MASK } from "@/lib/base/secrets/mask";
import { maskSecrets } from "@/lib/base/secrets/mask-secrets";
import type { Pattern } from "@/lib/rubrics/pattern-schema";
import { KINDS, type SubjectKind } from "@/lib/subjects/kinds";
import type { State } from "@/lib/subjects/state";
import type { FittingCase } from "../folds";
import { type Cover, type Covering, cover, groupsNeeded } from "./cover";
import { readText } from "./read-text";

const STRING = /"(?:[^"\\\n]|\\.)*"|'(?:[^'\\\n]|\\.)*'/g;
/** A name, and the one that follows it after a dot. */
const NAME = /\b([A-Za-z_]\w+)(?=(\.[A-Za-z_]\w*)?)/g;

interface Words {
  /** As a regular expression would find them. */
  all: Set<string>;
  /** Outside strings. What stands in one belongs to its case, and not to the team's vocabulary. */
  named: Set<string>;
}

const known = processWide("pattern-words", () => new WeakMap<State, Partial<Record<SubjectKind, Words>>>());

const isProse = (subject: SubjectKind): boolean => ["message", "comment"].includes(KINDS[subject].ownText);

function namesIn(text: string): Set<string> {
  return new Set(
    [...text.matchAll(NAME)].flatMap(([, name = "", next]) => (next ? [name, name + next] : name)),
  );
}

async function wordsOf(state: State, subject: SubjectKind): Promise<Words> {
  const kept = known.get(state)?.[subject];
  if (kept) return kept;
  const text = maskSecrets((await readText(state, subject)).text).replaceAll(MASK, " ");
  const all = namesIn(isProse(subject) ? text.toLowerCase() : text);
  const words = { all, named: isProse(subject) ? all : namesIn(text.replace(STRING, '""')) };
  known.set(state, { [subject]: words });
  return words;
}

/** Names or words that one side's cases hold, and the other's lack. */
export async function coverByWords(
  covering: Covering,
  subject: SubjectKind,
): Promise<Cover & { pattern: Pattern }> {
  const { cases, side } = covering;
  const holders = new Map<string, FittingCase[]>();
  const groups = new Map<string, Set<string>>();
  for (const each of cases) {
    const { all, named } = await wordsOf(each.state, subject);
    for (const word of all) if (!holders.get(word)?.push(each)) holders.set(word, [each]);
    if (each.isTrue !== side) continue;
    for (const word of named) groups.set(word, (groups.get(word) ?? new Set<string>()).add(each.group));
  }
  const needed = groupsNeeded(cases);
  // Of two that match the same cases, the longer says more.
  const words = [...groups]
    .flatMap(([word, seen]) => (seen.size >= needed ? word : []))
    .sort((a, b) => b.length - a.length || (a < b ? -1 : 1));
  const found = cover(covering, ({ matched }) =>
    words.map((word) => ({
      terms: [word],
      matched: (holders.get(word) ?? []).filter((each) => !matched.has(each)),
    })),
  );
  const choices = found.picks.flatMap(({ terms }) => terms).map((word) => word.replace(".", "\\."));
  const regex = `${isProse(subject) ? "(?i)" : ""}\\b(${choices.join("|")})\\b`;
  return { ...found, pattern: { regex, ...(!side && { not: true }) } };
}
