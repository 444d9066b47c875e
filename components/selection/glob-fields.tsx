import type { ReactNode } from "react";
import { Field, LinesInput } from "@/components/ui/fields";

export interface ChosenGlobs {
  include: string[];
  exclude: string[];
}

/** The boxes keep what is typed, so give it a new `key` to show other globs. */
export function GlobFields({
  value,
  onChange,
}: {
  value: ChosenGlobs;
  onChange: (globs: ChosenGlobs) => void;
}): ReactNode {
  const box = (side: keyof ChosenGlobs) => (
    <LinesInput
      onChange={(globs) => onChange({ ...value, [side]: globs })}
      rows={3}
      required={side === "include"}
      defaultValue={value[side]}
    />
  );
  return (
    <div className="grid grid-cols-2 gap-3">
      <Field label="Files to check" hint="One glob a line, such as src/**">
        {box("include")}
      </Field>
      <Field label="Except">{box("exclude")}</Field>
    </div>
  );
}
