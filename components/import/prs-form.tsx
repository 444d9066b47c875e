import type { ReactNode } from "react";
import { Field, Input } from "@/components/ui/fields";
import type { FormProps } from "./source-form";

export function PrsForm({ source, onChange }: FormProps<"prs">): ReactNode {
  return (
    <>
      <div className="grid grid-cols-2 gap-3">
        <Field label="How many, newest first">
          <Input
            type="number"
            required
            min={1}
            defaultValue={source.limit}
            onChange={(event) => onChange({ limit: event.target.valueAsNumber })}
          />
        </Field>
        <Field label="Merged into">
          <Input
            placeholder="HEAD"
            defaultValue={source.branch}
            onChange={(event) => onChange({ branch: event.target.value.trim() || undefined })}
          />
        </Field>
      </div>
      <Field label="Or only these" hint="PR numbers or commits.">
        <Input
          placeholder="#412 9fceb02"
          defaultValue={source.names?.join(" ")}
          onChange={(event) => onChange({ names: event.target.value.split(/[\s,]+/).filter(Boolean) })}
        />
      </Field>
    </>
  );
}
