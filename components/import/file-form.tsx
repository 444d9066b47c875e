import { type ReactNode, useEffect } from "react";
import { Field, FileInput } from "@/components/ui/fields";
import { ErrorNotice } from "@/components/ui/notice";
import { valueFor } from "@/lib/base/stats/figures";
import { ColumnMapping } from "./column-mapping";
import { FileRows } from "./file-rows";
import { LabelWords } from "./label-words";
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
        <FileInput
          required={source.name === ""}
          onChoose={async ([file]) => {
            if (!file) return;
            // The same file, mended, keeps what was said of its columns.
            const fresh = file.name === source.name ? {} : { map: undefined, words: undefined };
            onChange({ name: file.name, content: await base64Of(file), ...fresh });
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
            onChange={(next) =>
              onChange({ map: next, ...(next.label !== map.label && { words: undefined }) })
            }
          />
          <LabelWords
            found={valueFor(outline.words, map.label ?? "") ?? []}
            said={source.words ?? {}}
            onChange={(words) => onChange({ words })}
          />
        </>
      )}
    </>
  );
}
