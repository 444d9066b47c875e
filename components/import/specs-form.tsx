import type { ReactNode } from "react";
import { holdsTests, SelectionFields } from "@/components/selection/selection-fields";
import { Field, Input, LinesInput } from "@/components/ui/fields";
import { isCodeKind } from "@/lib/subjects/kinds";
import { type FormProps, selectionIn } from "./source-form";
import { SpecsLabels } from "./specs-labels";

export function SpecsForm({ source, onChange }: FormProps<"specs">): ReactNode {
  const selection = selectionIn(source);
  const readsCommits = !isCodeKind(selection.subject);
  return (
    <>
      <SelectionFields
        label="One case is"
        first={selection}
        onChange={(next) =>
          onChange({ ...next, ...(!holdsTests(next.subject) && { earlier: false, mutants: false }) })
        }
      />
      <Field label="Files" hint="One glob a line. A leading ! leaves files out.">
        <LinesInput required rows={3} defaultValue={source.globs} onChange={(globs) => onChange({ globs })} />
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
            placeholder={readsCommits ? "500" : "all"}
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
      {readsCommits && (
        <Field label="Commits to read">
          <Input
            type="number"
            min={1}
            placeholder="200"
            defaultValue={source.depth}
            onChange={(event) => onChange({ depth: event.target.valueAsNumber || undefined })}
          />
        </Field>
      )}
      <SpecsLabels source={source} onChange={onChange} />
    </>
  );
}
