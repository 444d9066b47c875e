import type { ReactNode } from "react";
import { Button } from "@/components/ui/button";
import { linesOf, textIn } from "@/components/ui/field-text";
import { Field, Input, Textarea } from "@/components/ui/fields";
import type { Conditions } from "@/lib/labelling/case-filter";

/** Its fields start from `conditions`, and are read when it is submitted. */
export function RuleForm({
  conditions,
  onPreview,
}: {
  conditions: Conditions;
  onPreview: (conditions: Conditions) => void;
}): ReactNode {
  const globBox = (name: "only" | "touches", example: string) => (
    <Textarea
      name={name}
      rows={Math.min(8, Math.max(2, conditions[name]?.length ?? 0))}
      wrap="off"
      className="font-mono text-xs"
      placeholder={example}
      defaultValue={conditions[name]?.join("\n")}
    />
  );
  return (
    <form
      className="flex flex-col gap-3"
      onSubmit={(event) => {
        event.preventDefault();
        const form = new FormData(event.currentTarget);
        const text = (name: string) => textIn(form, name).trim() || undefined;
        const globs = (name: string) => (text(name) ? linesOf(textIn(form, name)) : undefined);
        onPreview({
          only: globs("only"),
          touches: globs("touches"),
          author: text("author"),
          matches: text("pattern"),
        });
      }}
    >
      <Field label="Touches only">{globBox("only", "test/**")}</Field>
      <Field label="Touches any of" hint="One glob a line. A leading ! leaves files out.">
        {globBox("touches", "db/migrate/**")}
      </Field>
      <div className="grid grid-cols-2 gap-3">
        <Field label="Author is">
          <Input name="author" placeholder="dependabot" defaultValue={conditions.author} />
        </Field>
        <Field label="Code matches">
          <Input
            name="pattern"
            className="font-mono text-xs"
            placeholder="have_(text|link)"
            defaultValue={conditions.matches}
          />
        </Field>
      </div>
      <Button type="submit">Preview</Button>
    </form>
  );
}
