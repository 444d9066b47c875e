import { RubricError } from "@/lib/base/errors";
import { didYouMean, nearestWord } from "@/lib/base/text/did-you-mean";
import { columnKey, FIELDS, type Field, type Table } from "./table";

/** The column that holds a field. A field that is not listed goes by its own name; `""` leaves it out. */
export type Mapping = Partial<Record<Field, string>>;

const OTHER_NAMES: Partial<Record<Field, string[]>> = {
  code: [
    "snippet",
    "source code",
    "source_code",
    "test code",
    "test_code",
    "content",
    "body",
    "text",
    "input",
  ],
  diff: ["patch"],
  message: ["commit message", "commit_message", "msg"],
  path: ["file", "filename", "file name", "file_name", "file path", "file_path", "filepath"],
  label: ["verdict", "expected", "outcome", "result", "class"],
  note: ["notes", "reason", "why", "explanation"],
};

/** Names by which a header can be told from the titles above it. */
export const LIKELY_NAMES: readonly string[] = [...FIELDS, ...Object.values(OTHER_NAMES).flat()];

export function guessColumn(field: Field, columns: readonly string[]): string | undefined {
  const named = (name: string) => columns.find((column) => columnKey(column) === name);
  const free = columns.filter((column) => !FIELDS.includes(columnKey(column) as Field));
  // Among short words nearly anything is a near miss: "case" and "date" for "code" and "note".
  const misspelt = field === "label" ? nearestWord(field, free) : undefined;
  return named(field) ?? OTHER_NAMES[field]?.map(named).find(Boolean) ?? misspelt;
}

/** Only ever an offer: an import applies no guess that a person has not seen. */
export function guessMapping(columns: readonly string[]): Mapping {
  const guessed: Mapping = Object.fromEntries(
    FIELDS.map((field) => [field, guessColumn(field, columns) ?? ""]),
  );
  // Beside code, a column of that name more often holds a linter's or a reviewer's words.
  return guessed.code || guessed.diff ? { ...guessed, message: "" } : guessed;
}

/** The table with each mapped column under its field's name. */
export function applyMapping({ columns, rows }: Table, mapping: Mapping, name: string): Table {
  const pairs = Object.entries(mapping);
  for (const [field, column] of pairs) {
    if (column === "" || columns.some((each) => columnKey(each) === columnKey(column))) continue;
    throw new RubricError(
      "input",
      `${name} has no column "${column}" to read the ${field} from. ${didYouMean(column, columns)}`,
    );
  }
  // A column of labels or notes that is called "comment" or "title" must not also reach the judge.
  const outcomes = [mapping.label, mapping.note].flatMap((column) => (column ? columnKey(column) : []));
  const mapped = (cells: Map<string, unknown>) => {
    const result = new Map(cells);
    for (const key of outcomes) result.delete(key);
    for (const [field, column] of pairs) {
      if (column === "") result.delete(field);
      else result.set(field, cells.get(columnKey(column)));
    }
    return result;
  };
  return { columns, rows: rows.map((row) => ({ ...row, cells: mapped(row.cells) })) };
}
