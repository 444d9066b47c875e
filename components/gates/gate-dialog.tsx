import { type FormEvent, type ReactNode, useState } from "react";
import { Button } from "@/components/ui/button";
import { Dialog, DialogActions } from "@/components/ui/dialog";
import { Field, Input, Select, Textarea } from "@/components/ui/fields";
import { ErrorNotice } from "@/components/ui/notice";
import { validate } from "@/lib/files/validate";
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
  onSave: (gate: Gate) => void;
  onClose: () => void;
}

export function GateDialog({ gate, onSave, onClose }: Props): ReactNode {
  const [kind, setKind] = useState(gate?.kind ?? "budget");
  const [error, setError] = useState<Error | null>(null);
  const { about, fields } = GATE_FORMS[kind];

  function submit(event: FormEvent<HTMLFormElement>): void {
    event.preventDefault();
    try {
      onSave(validate(gateSchema, gateInForm(kind, new FormData(event.currentTarget), gate), "Not saved"));
    } catch (thrown) {
      setError(thrown as Error);
    }
  }

  return (
    <Dialog title={gate ? `Edit the ${kind} gate` : "Add a gate"} onClose={onClose}>
      <form className="flex flex-col gap-4" onSubmit={submit}>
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
        {fields.map((field) => (
          <GateInput key={`${kind} ${field.key}`} field={field} gate={gate} />
        ))}
        <Field label="Repair message" hint="Printed when this gate fails. If empty, the rubric’s is.">
          <Textarea name="repair" rows={2} defaultValue={gate?.repair} />
        </Field>
        <ErrorNotice error={error} />
        <DialogActions>
          <Button onClick={onClose}>Cancel</Button>
          <Button look="primary" type="submit">
            Save
          </Button>
        </DialogActions>
      </form>
    </Dialog>
  );
}
