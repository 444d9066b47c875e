import { RubricError } from "@/lib/base/errors";
import { isRecord } from "@/lib/base/files/is-record";
import { jsonLines } from "@/lib/base/files/jsonl";
import { isTooDeep, tooDeep } from "@/lib/base/files/limits";
import { refuseConflictMarkers } from "@/lib/base/files/read";
import { refuseNewerFormat } from "@/lib/base/files/validate";
import { columnKey, type Table } from "./table";

/** A list, a list under some key such as `cases`, or one object alone. */
function entriesOfDocument(value: unknown, name: string): { where: string; value: unknown }[] {
  const isRow =
    isRecord(value) && Object.keys(value).some((key) => /^(code|diff|state)$/.test(columnKey(key)));
  const inner = isRecord(value) && !isRow ? Object.values(value).find(Array.isArray) : undefined;
  const list: unknown[] = Array.isArray(value) ? value : (inner ?? [value]);
  return list.map((each, index) => ({ where: `${name}, entry ${index + 1}`, value: each }));
}

function entriesOf(text: string, name: string): { where: string; value: unknown }[] {
  const looksLikeLines = /\.(jsonl|ndjson)$/i.test(name) || /^\s*\{.*\}[ \t]*\n\s*\{/.test(text);
  try {
    return entriesOfDocument(JSON.parse(text), name);
  } catch (error) {
    if (!(error instanceof SyntaxError)) throw error;
    refuseConflictMarkers(text, name);
    if (looksLikeLines) {
      return [...jsonLines(Buffer.from(text), name)].map(({ line, value }) => ({
        where: `${name}:${line}`,
        value,
      }));
    }
    const position = /position (\d+)/.exec(error.message)?.[1];
    const line = position === undefined ? "" : `:${text.slice(0, Number(position)).split("\n").length}`;
    throw new RubricError(
      "input",
      `${name}${line}: this is not valid JSON (${error.message.replaceAll(/\s+/g, " ")}). Look for a comment, a missing quote or a trailing comma.`,
    );
  }
}

/** A row may keep its fields under `state`, as a set's own `cases.jsonl` does. */
export function readJson(text: string, name: string): Table {
  const columns = new Set<string>();
  const rows = entriesOf(text, name).map(({ where, value }) => {
    if (!isRecord(value))
      throw new RubricError("input", `${where}: each entry must be an object such as {"code": "..."}.`);
    if (isTooDeep(value)) throw tooDeep(where);
    const { state, ...rest } = value;
    if (isRecord(state)) refuseNewerFormat(value, () => where);
    const fields = Object.entries(isRecord(state) ? { ...rest, ...state } : value);
    for (const [column] of fields) columns.add(column);
    const cells = new Map(fields.map(([column, cell]) => [columnKey(column), cell]));
    return { where, cells: cells.set("state", state) };
  });
  return { columns: [...columns], rows };
}
