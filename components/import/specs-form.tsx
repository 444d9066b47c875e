import type { ReactNode } from "react";
import { Field, Input, linesOf, Select, Textarea } from "@/components/ui/fields";
import { CODE_SUBJECT_KINDS, isCodeKind, KINDS } from "@/lib/subjects/kinds";
import type { FormProps } from "./source-form";
import { SpecsLabels } from "./specs-labels";

/** The parts of a file come before the whole. */
export const CODE_SUBJECTS = CODE_SUBJECT_KINDS.toSorted(
  (a, b) => Number(KINDS[b].hasFileAround) - Number(KINDS[a].hasFileAround),
).map((kind) => [kind, KINDS[kind].description] as const);

export function SpecsForm({ source, onChange }: FormProps<"specs">): ReactNode {
  return (
    <>
      <Field label="One case is">
        <Select
          value={source.subject ?? "test"}
          options={CODE_SUBJECTS}
          onChange={(subject) =>
            onChange({
              subject,
              ...(isCodeKind(subject) &&
                KINDS[subject].testsHeld === "none" && { earlier: false, mutants: false }),
            })
          }
        />
      </Field>
      <Field label="Files" hint="One glob a line. A leading ! leaves files out.">
        <Textarea
          required
          rows={3}
          className="font-mono text-xs"
          defaultValue={source.globs?.join("\n")}
          onChange={(event) => onChange({ globs: linesOf(event.target.value) })}
        />
      </Field>
      <div className="grid grid-cols-3 gap-3">
        <Field label="At commit">
          <Input
            placeholder="HEAD"
            defaultValue={source.commit}
            onChange={(event) => onChange({ commit: event.target.value.trim() || undefined })}
          />
        </Field>
        <Field label="Sample of">
          <Input
            type="number"
            min={1}
            placeholder="all"
            defaultValue={source.sample}
            onChange={(event) => onChange({ sample: event.target.valueAsNumber || undefined })}
          />
        </Field>
        <Field label="Seed">
          <Input
            placeholder="1"
            disabled={source.sample === undefined}
            defaultValue={source.seed}
            onChange={(event) => onChange({ seed: event.target.value.trim() || undefined })}
          />
        </Field>
      </div>
      <SpecsLabels source={source} onChange={onChange} />
    </>
  );
}
