import { hashOf } from "@/lib/base/files/hash";
import { groupBy } from "@/lib/base/group-by";
import { maskSecretsIn } from "@/lib/base/secrets/mask-secrets";
import { plural } from "@/lib/base/text/format";
import type { Case } from "@/lib/cases/case-schema";
import { byEitherId } from "@/lib/cases/masked-cases";
import { readCases, readStoredCases } from "@/lib/cases/read-set";
import { caseIdOf, contentOf, isSameState } from "@/lib/subjects/identity";
import type { Skip } from "../found-cases";
import type { RowCase } from "./row-case";
import { mayBeNumberOf } from "./spreadsheet-damage";

export interface MatchedRows {
  rows: RowCase[];
  skipped: Skip[];
  warnings: string[];
}

const textOf = ({ state }: Pick<Case, "state">) => hashOf(contentOf(maskSecretsIn(state)));
const isAlike = (a: Case, { state }: RowCase["case"]) =>
  isSameState(a.state, state) || isSameState(maskSecretsIn(a.state), maskSecretsIn(state));

/** An id that a spreadsheet turned into a number is the hash of the code again, and so is a group that was the id. */
function withIdMended(given: RowCase["case"]): RowCase["case"] {
  const hash = caseIdOf(given.state);
  const mended = (cell?: string) => (cell !== undefined && mayBeNumberOf(cell, hash) ? hash : cell);
  return { ...given, id: mended(given.id), group: mended(given.group) };
}

/** Gives each row the case that the set already has for it, however its id, its path or a long cell has changed. */
export function matchRows(
  repo: string,
  set: string,
  given: readonly RowCase[],
  file: { name: string; isExport: boolean },
): MatchedRows {
  const stored = [...readStoredCases(repo, set).values()];
  const present = readCases(repo, set);
  const [byId, byText] = [byEitherId(stored, ({ id }) => id), groupBy(stored, textOf)];
  const skipped: Skip[] = [];
  const counts = { renamed: 0, moved: 0 };

  function match(row: RowCase): RowCase["case"] | undefined {
    const own = file.isExport ? withIdMended(row.case) : row.case;
    const holder = byId.get(own.id ?? caseIdOf(own.state));
    if (holder && isAlike(holder, own)) return own;
    if (row.mayBeCut && own.id !== caseIdOf(own.state)) {
      const [only, another] = stored.filter(({ id }) => mayBeNumberOf(own.id ?? "", id));
      return holder ?? (another ? undefined : only);
    }
    const sameText = byText.get(textOf(own)) ?? [];
    const same = (holder || file.isExport) && sameText.find((each) => isAlike(each, own));
    if (same && (holder || mayBeNumberOf(own.id ?? "", same.id))) return same;
    const moved = sameText.find(
      ({ id, origin, state }) =>
        present.has(id) && origin.file === file.name && !state.path !== !own.state.path,
    );
    if (moved) counts.moved++;
    else if (holder) counts.renamed++;
    return moved ?? (holder ? { ...own, id: undefined } : own);
  }

  const rows = given.flatMap((row) => {
    const found = match(row);
    if (!found)
      skipped.push({ where: row.where, reason: "a spreadsheet cut its cell short; export as JSONL" });
    return found ? { ...row, case: { ...found, note: row.case.note } } : [];
  });
  const warnings = [
    counts.renamed > 0 &&
      `The ids of ${plural(counts.renamed, "row")} already belong to other code in "${set}", so they got ids of their own.`,
    counts.moved > 0 &&
      `${plural(counts.moved, "row is", "rows are")} already there from this file, with the path mapped differently, and kept so. To change that, undo that import first.`,
  ].filter((text) => text !== false);
  return { rows, skipped, warnings };
}
