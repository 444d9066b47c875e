import { stringify } from "csv-stringify/sync";
import { valueFor } from "@/lib/base/stats/figures";
import { keepApostrophe } from "@/lib/importers/files/formula-escape";
import { exportedStateOf } from "@/lib/importers/files/row-case";
import { isSameState } from "@/lib/subjects/identity";
import type { State } from "@/lib/subjects/state";
import { STATE_FIELDS, type StateField } from "@/lib/subjects/state-fields";
import type { RubricScores } from "./export-scores";
import type { ExportedCase } from "./export-set";

/** Spreadsheets that people have built rest on this order, so the column of a new field goes last. */
const STATE_COLUMNS = [
  ...new Set<StateField>(["path", "comment", "code", "title", "files", "diff", ...STATE_FIELDS]),
];
const CONTROL_CHARACTERS = /[^\P{Cc}\n\t]/gu;

/** JSON that no terminal or line-end conversion can alter. */
export function plainJson(value: unknown): string {
  const escaped = (character: string) => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`;
  return JSON.stringify(value).replace(CONTROL_CHARACTERS, escaped);
}

/** The whole state as JSON, where its columns alone would not be read back as they were. */
function exactState(state: State): string {
  const cells = new Map(
    STATE_COLUMNS.map((column) => [column, state[column]?.replace(CONTROL_CHARACTERS, "")]),
  );
  const readBack = exportedStateOf({ where: "", cells });
  return readBack && isSameState(readBack, state) ? "" : plainJson(state);
}

export function exportCsv(cases: readonly ExportedCase[], tables: readonly RubricScores[]): string {
  type Column = [name: string, cellOf: (each: ExportedCase) => string | number | null | undefined];
  const stateColumns = STATE_COLUMNS.filter((name) => cases.some(({ state }) => name in state));
  const scoreColumns = tables.flatMap(({ rubric, variants }): Column[] => [
    ...variants.map(
      (id): Column => [
        `score:${rubric}/${id}`,
        ({ scores }) => valueFor(valueFor(scores, rubric)?.variants ?? {}, id),
      ],
    ),
    [`model:${rubric}`, ({ scores }) => valueFor(scores, rubric)?.model],
  ]);
  const columns: Column[] = [
    ...(["id", "label", "source", "note", "split", "group"] as const).map(
      (key): Column => [key, (each) => each[key]],
    ),
    ["pinned", ({ pinned }) => (pinned ? "true" : "")],
    ...scoreColumns,
    ...stateColumns.map((name): Column => [name, ({ state }) => state[name]]),
    ["origin", ({ origin }) => plainJson(origin)],
    ["state", ({ state }) => exactState(state)],
  ];
  const rows = cases.map((each) => columns.map(([, cellOf]) => cellOf(each)));
  // Without the byte order mark, Excel misreads accents. A semicolon may be its separator, so one is quoted.
  return stringify([columns.map(([name]) => name), ...rows], {
    bom: true,
    escape_formulas: true,
    quoted_match: /[;\t\r]/,
    cast: { string: keepApostrophe },
  });
}
