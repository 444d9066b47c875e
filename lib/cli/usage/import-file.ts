import { type Command, InvalidArgumentError, Option } from "@commander-js/extra-typings";
import { columnKey, FIELDS, type Field } from "@/lib/importers/files/table";
import { collect, define, type FlagsOf, whenRun } from "../define";
import { withDestination } from "./import-destination";

function collectMapping(text: string, earlier: Record<string, string> = {}): Record<string, string> {
  const [name = "", ...column] = text.split("=");
  const field = columnKey(name) as Field;
  if (column.length > 0 && FIELDS.includes(field)) return { ...earlier, [field]: column.join("=").trim() };
  throw new InvalidArgumentError(`Write field=column, where the field is one of: ${FIELDS.join(", ")}.`);
}

const declareImportFile = (parent: Command) =>
  withDestination(
    define(parent, "file <file>", {
      does: "cases from CSV, TSV, JSON or JSONL",
      example: "import file cases.csv --set ui --map code=snippet",
    })
      .option(
        "--map <field=column>",
        "read a field from a column of another name; may be repeated",
        collectMapping,
      )
      .option("--good <word>", "the file's word for a good case; may be repeated", collect)
      .option("--bad <word>", "its word for a bad one; may be repeated", collect)
      .option("--rubric <name>", "take the set from this rubric")
      .addOption(
        new Option("--yes-means <label>", "what a label of yes, true or 1 stands for")
          .choices(["pass", "fail"])
          .default("pass"),
      ),
  );
export type ImportFileFlags = FlagsOf<typeof declareImportFile>;

export function addImportFileCommand(parent: Command): void {
  whenRun(declareImportFile(parent), async () => (await import("../import-file")).importFile);
}
