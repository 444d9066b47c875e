import { type ReactNode, useEffect } from "react";
import { Checkbox, Field } from "@/components/ui/fields";
import { ErrorNotice } from "@/components/ui/notice";
import { ColumnMapping } from "./column-mapping";
import { FileRows } from "./file-rows";
import type { FormProps } from "./source-form";
import { useFileOutline } from "./use-file-outline";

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
  const { data: outline, error, isLoading } = useFileOutline(source);
  const { map } = source;
  useEffect(() => {
    if (outline && !map) onChange({ map: outline.guessed });
  }, [outline, map, onChange]);

  return (
    <>
      <Field label="CSV, TSV, JSON or JSONL" hint="One case a row. Its columns may have any names.">
        <input
          type="file"
          required={source.name === ""}
          className="rounded-md border border-dashed p-3 file:mr-3 file:rounded-md file:border file:border-line file:px-2 file:py-1"
          onChange={async (event) => {
            const file = event.target.files?.[0];
            if (file)
              onChange({
                name: file.name,
                content: await base64Of(file),
                map: undefined,
                yesMeans: undefined,
              });
          }}
        />
      </Field>
      {isLoading && (
        <p role="status" className="text-muted">
          Reading its columns…
        </p>
      )}
      <ErrorNotice error={error} />
      {outline && map && (
        <>
          <FileRows name={source.name} outline={outline} />
          <ColumnMapping
            columns={outline.columns}
            mapping={map}
            onChange={(next) => onChange({ map: next })}
          />
          {map.label && (
            <Checkbox
              checked={source.yesMeans === "fail"}
              onChange={(isFlipped) => onChange({ yesMeans: isFlipped ? "fail" : "pass" })}
            >
              Yes, true and 1 mark a bad case
            </Checkbox>
          )}
        </>
      )}
    </>
  );
}
