import { type Command, InvalidArgumentError, Option } from "commander";
import { columnKey, FIELDS, type Field } from "@/lib/importers/files/table";
import { define } from "../define";

function collectMapping(text: string, earlier: Record<string, string> = {}): Record<string, string> {
  const [name = "", ...column] = text.split("=");
  const field = columnKey(name) as Field;
  if (column.length > 0 && FIELDS.includes(field)) return { ...earlier, [field]: column.join("=").trim() };
  throw new InvalidArgumentError(`Write field=column, where the field is one of: ${FIELDS.join(", ")}.`);
}

export function defineImportFile(parent: Command): Command {
  return define(
    parent,
    "file <file>",
    {
      does: "cases from CSV, TSV, JSON or JSONL",
      example: "import file cases.csv --set ui --map code=snippet",
    },
    async () => (await import("../import-file")).importFile,
  )
    .option(
      "--map <field=column>",
      "read a field from a column of another name; may be repeated",
      collectMapping,
    )
    .addOption(
      new Option("--yes-means <label>", "what a label of yes, true or 1 stands for")
        .choices(["pass", "fail"])
        .default("pass"),
    );
}
