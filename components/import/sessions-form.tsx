import type { ReactNode } from "react";
import { SUBJECT_OPTIONS } from "@/components/selection/selection-fields";
import { SelectorField } from "@/components/selection/selector-field";
import { Field, LinesInput, Select } from "@/components/ui/fields";
import { THEMES } from "@/lib/importers/sessions/themes";
import type { FormProps } from "./source-form";

const SUBJECTS = [["", "What the set’s rubric judges"], ...SUBJECT_OPTIONS] as const;
const THEME_OPTIONS = [["", "Any"] as const, ...THEMES.map(({ id, title }) => [id, title] as const)];

export function SessionsForm({ source, onChange }: FormProps<"sessions">): ReactNode {
  return (
    <>
      <Field
        label="Transcripts"
        hint="One file or folder a line. Leave it empty for this repository’s sessions with Claude Code, Codex, Cursor and Aider. Secrets are redacted."
      >
        <LinesInput
          rows={2}
          placeholder="The agents’ usual folders"
          defaultValue={source.paths}
          onChange={(paths) => onChange({ paths })}
        />
      </Field>
      <Field label="One case is">
        <Select
          value={source.subject ?? ""}
          options={SUBJECTS}
          onChange={(subject) =>
            onChange({ subject: subject || undefined, select: subject === "node" ? "catch" : undefined })
          }
        />
      </Field>
      {source.select && <SelectorField value={source.select} onChange={(select) => onChange({ select })} />}
      <Field label="Edited files" hint="One glob a line. Leave it empty for the rubric’s own.">
        <LinesInput rows={2} defaultValue={source.globs} onChange={(globs) => onChange({ globs })} />
      </Field>
      <Field label="Theme">
        <Select
          value={source.theme ?? ""}
          options={THEME_OPTIONS}
          onChange={(theme) => onChange({ theme: theme || undefined })}
        />
      </Field>
    </>
  );
}
