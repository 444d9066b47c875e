import clsx from "clsx";
import type { ReactNode } from "react";

interface Props<Value extends string> {
  label: string;
  value: Value;
  options: readonly (readonly [Value, ReactNode])[];
  onChange: (value: Value) => void;
}

/** One choice of a few, all in view. */
export function Segments<Value extends string>({ label, value, options, onChange }: Props<Value>): ReactNode {
  return (
    <fieldset aria-label={label} className="flex w-fit flex-wrap rounded-md bg-raised p-0.5">
      {options.map(([each, text]) => (
        <button
          key={each}
          type="button"
          aria-pressed={each === value}
          onClick={() => onChange(each)}
          className={clsx(
            "h-6.5 rounded px-2.5 whitespace-nowrap",
            each === value ? "bg-lifted font-medium shadow-xs" : "text-muted hover:text-ink",
          )}
        >
          {text}
        </button>
      ))}
    </fieldset>
  );
}
