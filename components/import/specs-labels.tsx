import type { ReactNode } from "react";
import { holdsTests } from "@/components/selection/selection-fields";
import { spaceSeparated } from "@/components/ui/field-text";
import { Checkbox, Field, Input } from "@/components/ui/fields";
import { isCodeKind, KINDS } from "@/lib/subjects/kinds";
import type { FormProps } from "./source-form";

/** Where the labels of imported specs come from. */
export function SpecsLabels({ source, onChange }: FormProps<"specs">): ReactNode {
  const { presumeGood = true, earlier = false, mutants = false, deleted = true } = source;
  const subject = source.subject ?? "test";
  const hasDeleted = isCodeKind(subject) && KINDS[subject].pastCases === "deleted";
  if (!hasDeleted && !KINDS[subject].isPresumedGood) return null;
  return (
    <fieldset className="flex min-w-0 flex-col gap-2">
      <legend className="mb-1 font-medium">Labels</legend>
      {hasDeleted ? (
        <Checkbox checked={deleted} onChange={(on) => onChange({ deleted: on })}>
          Add {subject}s that were later deleted, suggested as bad
        </Checkbox>
      ) : (
        <Checkbox checked={presumeGood} onChange={(on) => onChange({ presumeGood: on })}>
          Presume that merged {KINDS[subject].body === "message" ? "messages are" : "code is"} good
        </Checkbox>
      )}
      {holdsTests(subject) && (
        <>
          <Checkbox checked={earlier} onChange={(on) => onChange({ earlier: on })}>
            Add earlier forms of tests that were later strengthened, suggested as bad
          </Checkbox>
          <Checkbox checked={mutants} onChange={(on) => onChange({ mutants: on })}>
            Add mutants: tests with their content assertions removed, labelled bad
          </Checkbox>
        </>
      )}
      {(earlier || mutants) && (
        <Field label="Your own content assertions" hint="Helpers that check what the user sees.">
          <Input
            placeholder="have_section shows_banner"
            defaultValue={source.assertions?.join(" ")}
            onChange={(event) => onChange({ assertions: spaceSeparated(event.target.value) })}
          />
        </Field>
      )}
      {(hasDeleted ? deleted : earlier) && (
        <Field label="Commits to search">
          <Input
            type="number"
            min={1}
            placeholder="1000"
            defaultValue={source.depth}
            onChange={(event) => onChange({ depth: event.target.valueAsNumber || undefined })}
          />
        </Field>
      )}
    </fieldset>
  );
}
