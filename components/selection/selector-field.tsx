import { type ReactNode, useState } from "react";
import { Field, Input, Select } from "@/components/ui/fields";
import {
  patternOf,
  SELECTOR_EXAMPLE,
  SELECTOR_NAMES,
  SELECTORS,
  type Selector,
} from "@/lib/subjects/selectors";

const isFullRule = (select: Selector): boolean =>
  typeof select === "object" && patternOf(select) === undefined;

interface Props {
  value: Selector;
  /** What the rubric has. A fuller rule than a pattern is edited in its file, and stays on offer here. */
  saved?: Selector;
  onChange: (select: Selector) => void;
}

export function SelectorField({ value, saved = "catch", onChange }: Props): ReactNode {
  const [pattern, setPattern] = useState(patternOf(value) ?? "");
  const choice = typeof value === "string" ? value : isFullRule(value) ? "rule" : "pattern";
  const options = [
    ...SELECTOR_NAMES.map((name) => [name, SELECTORS[name]] as const),
    ["pattern", "Code that fits a pattern…"] as const,
    ...(isFullRule(saved) ? [["rule", "The rule in rubric.yaml"] as const] : []),
  ];
  return (
    <>
      <Field label="Selector">
        <Select
          value={choice}
          options={options}
          onChange={(next) => onChange(next === "pattern" ? { pattern } : next === "rule" ? saved : next)}
        />
      </Field>
      {choice === "pattern" && (
        <Field label="Pattern" hint="Code, with $NAME for any one piece and $$$ for any number.">
          <Input
            required
            className="font-mono text-xs"
            placeholder={SELECTOR_EXAMPLE}
            value={pattern}
            onChange={({ target }) => {
              setPattern(target.value);
              onChange({ pattern: target.value });
            }}
          />
        </Field>
      )}
      {choice === "rule" && (
        <pre className="rounded-md bg-raised p-2 text-xs whitespace-pre-wrap wrap-anywhere">
          {JSON.stringify(value, null, 1).replace(/\n */g, " ")}
        </pre>
      )}
    </>
  );
}
