import { existsSync } from "node:fs";
import { RubricError } from "@/lib/base/errors";
import { readJsonl } from "@/lib/base/files/jsonl";
import { foldersWith, SETS_FOLDER, setFile } from "@/lib/base/files/layout";
import { untilChanged } from "@/lib/base/files/read";
import { didYouMean } from "@/lib/base/text/did-you-mean";
import { caseIdOf } from "@/lib/subjects/identity";
import { type Case, type CaseLine, caseLineSchema } from "./case-schema";
import { findById } from "./find-by-id";
import { readHistories } from "./label-events";
import { isSameCase } from "./masked-cases";

export function listSets(repo: string): string[] {
  return foldersWith(repo, SETS_FOLDER, "cases.jsonl");
}

export function requireSet(repo: string, set: string): void {
  if (existsSync(setFile(repo, set, "cases.jsonl").path)) return;
  const known = listSets(repo);
  const fix = known.length > 0 ? didYouMean(set, known) : 'Make one with "rubric import".';
  throw new RubricError("not-found", `There is no labeled set "${set}". ${fix}`);
}

export function withIdAndGroup(line: CaseLine): Case {
  const id = line.id ?? caseIdOf(line.state);
  // Not a spread, which gives each case a shape of its own and makes every later read of it slow.
  return Object.assign({}, line, { id, group: line.group || line.state.path || id });
}

/** Every case of a set's file by id, in order, removed or not. A set that does not exist has none. */
export function readStoredCases(repo: string, set: string): ReadonlyMap<string, Case> {
  const file = setFile(repo, set, "cases.jsonl");
  return untilChanged(file, () => {
    const cases = new Map<string, Case>();
    for (const { line, value } of readJsonl(file, caseLineSchema)) {
      const next = withIdAndGroup(value);
      const earlier = cases.get(next.id);
      if (!earlier) cases.set(next.id, next);
      else if (!isSameCase(earlier, next)) {
        throw new RubricError(
          "input",
          `${file.name}:${line}: id "${next.id}" is used earlier for different code. Give one of them another id.`,
        );
      }
    }
    return cases;
  });
}

/** Those that are not removed. */
export function readCases(repo: string, set: string): ReadonlyMap<string, Case> {
  const [stored, histories] = [readStoredCases(repo, set), readHistories(repo, set)];
  if (![...histories.values()].some(({ isRemoved }) => isRemoved)) return stored;
  return new Map([...stored].filter(([id]) => !histories.get(id)?.isRemoved));
}

/** The ids of the cases that a person named, in whole or by their start. */
export function findCaseIds(repo: string, set: string, names: readonly string[]): Set<string> {
  const cases = readCases(repo, set);
  return new Set(names.map((name) => findById(cases, name, [set]).id));
}
