import { type ReactNode, useState } from "react";
import { Field, Select, Textarea } from "@/components/ui/fields";
import {
  patternOf,
  ruleOf,
  SELECTOR_EXAMPLE,
  SELECTOR_NAMES,
  SELECTORS,
  type Selector,
} from "@/lib/subjects/selectors";

const OPTIONS = [
  ...SELECTOR_NAMES.map((name) => [name, SELECTORS[name]] as const),
  ["pattern", "Code that fits a pattern…"] as const,
];

interface Props {
  value: Selector;
  onChange: (select: Selector) => void;
}

export function SelectorField({ value, onChange }: Props): ReactNode {
  const [text, setText] = useState(
    typeof value === "string" ? "" : (patternOf(value) ?? JSON.stringify(value)),
  );
  return (
    <>
      <Field label="Which syntax">
        <Select
          value={typeof value === "string" ? value : "pattern"}
          options={OPTIONS}
          onChange={(next) => onChange(next === "pattern" ? ruleOf(text) : next)}
        />
      </Field>
      {typeof value !== "string" && (
        <Field
          label="Pattern"
          hint="Code, with $NAME for any one piece and $$$ for any number. Or an ast-grep rule as JSON."
        >
          <Textarea
            required
            rows={text.length > 60 ? 3 : 1}
            className="font-mono text-xs"
            placeholder={SELECTOR_EXAMPLE}
            value={text}
            onChange={({ target }) => {
              setText(target.value);
              onChange(ruleOf(target.value));
            }}
          />
        </Field>
      )}
    </>
  );
}
