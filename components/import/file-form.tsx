import type { ReactNode } from "react";
import { Field } from "@/components/ui/fields";
import type { FormProps } from "./source-form";

/** The bytes go to the server as they are, since it is the one to work out their encoding. */
function base64Of(file: File): Promise<string> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result).split(",").slice(1).join(""));
    reader.onerror = () => reject(reader.error);
    reader.readAsDataURL(file);
  });
}

export function FileForm({ source, onChange }: FormProps<"file">): ReactNode {
  return (
    <Field
      label="CSV, TSV, JSON or JSONL"
      hint="It needs a code column, and may have label, id, path, group, split and note."
    >
      <input
        type="file"
        required={source.name === ""}
        className="rounded-md border border-dashed p-3 file:mr-3 file:rounded-md file:border file:border-line file:px-2 file:py-1"
        onChange={async (event) => {
          const file = event.target.files?.[0];
          if (file) onChange({ name: file.name, content: await base64Of(file) });
        }}
      />
    </Field>
  );
}
