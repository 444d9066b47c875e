import { type ReactNode, useState } from "react";
import { Field, Input, Select, Textarea } from "@/components/ui/fields";
import { FormDialog } from "@/components/ui/form-dialog";
import { Notice } from "@/components/ui/notice";
import { validate } from "@/lib/base/files/validate";
import type { Globs } from "@/lib/rubrics/applies";
import { type Gate, gateSchema } from "@/lib/rubrics/gate-schema";
import { fieldText, GATE_FORMS, type GateField, gateInForm } from "./gate-fields";

function GateInput({ field, gate }: { field: GateField; gate?: Gate }): ReactNode {
  const { key, label, hint, type, isRequired } = field;
  const shared = {
    name: key,
    required: isRequired,
    defaultValue: fieldText(gate, key),
    className: "font-mono text-xs",
  };
  return (
    <Field label={label} hint={hint}>
      {type === "lines" || type === "arguments" ? (
        <Textarea rows={4} {...shared} />
      ) : (
        <Input type={type} {...(type === "number" && { min: 0, step: "any" })} {...shared} />
      )}
    </Field>
  );
}

interface Props {
  /** Absent for a new one. */
  gate?: Gate;
  applies: Globs;
  onSave: (gate: Gate) => void;
  onClose: () => void;
}

export function GateDialog({ gate, applies, onSave, onClose }: Props): ReactNode {
  const [kind, setKind] = useState(gate?.kind ?? "budget");
  const [error, setError] = useState<Error | null>(null);
  const { about, fields } = GATE_FORMS[kind];

  function submit(form: FormData): void {
    try {
      onSave(validate(gateSchema, gateInForm(kind, form, gate), "Not saved"));
    } catch (thrown) {
      setError(thrown as Error);
    }
  }

  return (
    <FormDialog
      title={gate ? `Edit the ${kind} gate` : "Add a gate"}
      action="Save"
      status={{ error }}
      onSubmit={submit}
      onClose={onClose}
    >
      {gate ? (
        <p className="text-muted">{about}</p>
      ) : (
        <Field label="Kind" hint={about}>
          <Select
            data-autofocus
            value={kind}
            onChange={setKind}
            options={Object.keys(GATE_FORMS) as Gate["kind"][]}
          />
        </Field>
      )}
      {!applies.include.includes("**") && (
        <Notice>
          This gate runs only when a change touches a file that the rubric applies to:{" "}
          <span className="font-mono text-xs">{applies.include.join(", ")}</span>. To run it on every commit,
          put it in a rubric that applies to <span className="font-mono text-xs">**</span>.
        </Notice>
      )}
      {fields.map((field) => (
        <GateInput key={`${kind} ${field.key}`} field={field} gate={gate} />
      ))}
      <Field label="Repair message" hint="Printed when this gate fails. If empty, the rubric’s is.">
        <Textarea name="repair" rows={2} defaultValue={gate?.repair} />
      </Field>
    </FormDialog>
  );
}
