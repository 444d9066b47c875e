import { type ReactNode, useState } from "react";
import { useSend } from "@/components/api/use-api";
import { Field, Input } from "@/components/ui/fields";
import { FormDialog } from "@/components/ui/form-dialog";
import { DEFAULT_DRAW } from "@/lib/monitor/audit/default-draw";

interface Props {
  name: string;
  onDrawn: (audit: string) => void;
  onClose: () => void;
}

export function DrawDialog({ name, onDrawn, onClose }: Props): ReactNode {
  const [form, setForm] = useState({
    size: String(DEFAULT_DRAW.size),
    rejections: String(DEFAULT_DRAW.rejections),
    seed: "",
  });
  const draw = useSend("POST", "/rubrics/[name]/audit", { name });
  const input = (key: keyof typeof form, min: number) => (
    <Input
      type="number"
      min={min}
      value={form[key]}
      onChange={({ target }) => setForm({ ...form, [key]: target.value })}
    />
  );
  function submit(): void {
    const typed = (text: string) => (text ? Number(text) : undefined);
    const order = { size: typed(form.size), rejections: typed(form.rejections), seed: typed(form.seed) };
    draw.mutate(order, { onSuccess: ({ audit }) => onDrawn(audit) });
  }
  return (
    <FormDialog title="Draw a sample" action="Draw" status={draw} onSubmit={submit} onClose={onClose}>
      <Field label="Passes" hint="Their code is copied into a file under rubrics/, to be committed.">
        {input("size", 1)}
      </Field>
      <Field
        label="Rejections to mix in"
        hint="So that a rater cannot assume the verdict. They are counted apart."
      >
        {input("rejections", 0)}
      </Field>
      <Field label="Seed" hint="Leave it empty for a new sample. The same seed and log give the same sample.">
        {input("seed", 0)}
      </Field>
    </FormDialog>
  );
}
