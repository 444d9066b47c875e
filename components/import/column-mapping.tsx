import type { ReactNode } from "react";
import { Field, Select } from "@/components/ui/fields";
import { Notice } from "@/components/ui/notice";
import type { Mapping } from "@/lib/importers/files/mapping";
import type { Field as CaseField } from "@/lib/importers/files/table";

const USUAL: [CaseField, string][] = [
  ["code", "Code"],
  ["label", "Label"],
  ["path", "Path"],
  ["note", "Note"],
];
const OTHERS: [CaseField, string][] = [
  ["id", "Id"],
  ["group", "Group"],
  ["split", "Split"],
  ["comment", "Comment over the code"],
  ["diff", "Diff of a change or hunk"],
  ["message", "Commit message"],
  ["title", "Title of a change"],
  ["files", "Paths of a change"],
];

interface Props {
  columns: string[];
  mapping: Mapping;
  onChange: (mapping: Mapping) => void;
}

export function ColumnMapping({ columns, mapping, onChange }: Props): ReactNode {
  const selects = (fields: typeof USUAL) => (
    <div className="mt-2 grid grid-cols-2 gap-x-3 gap-y-2">
      {fields.map(([field, label]) => (
        <Field key={field} label={label}>
          <Select
            value={mapping[field] ?? ""}
            options={[["", "(none)"], ...columns]}
            onChange={(column) => onChange({ ...mapping, [field]: column })}
          />
        </Field>
      ))}
    </div>
  );
  const inUse = OTHERS.flatMap(([field]) => (mapping[field] ? [field] : []));
  return (
    <fieldset className="flex min-w-0 flex-col gap-3">
      <legend className="text-muted">Which column holds what</legend>
      {selects(USUAL)}
      <details>
        <summary>More fields{inUse.length > 0 && ` (using ${inUse.join(", ")})`}</summary>
        {selects(OTHERS)}
      </details>
      {!mapping.code && !mapping.diff && !mapping.message && (
        <Notice tone="warn">Pick the column that holds the code, a diff or a message.</Notice>
      )}
    </fieldset>
  );
}
