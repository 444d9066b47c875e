import clsx from "clsx";
import type { ReactNode } from "react";

interface Props<Mode extends string> {
  /** In the order of a rollout. */
  meanings: Record<Mode, string>;
  value: Mode;
  onChange: (mode: Mode) => void;
}

export function ModeSteps<Mode extends string>({ meanings, value, onChange }: Props<Mode>): ReactNode {
  return (
    <div className="grid grid-cols-[repeat(auto-fit,minmax(18rem,1fr))] gap-2">
      {(Object.keys(meanings) as Mode[]).map((mode, index) => (
        <button
          key={mode}
          type="button"
          aria-pressed={mode === value}
          onClick={() => onChange(mode)}
          className={clsx(
            "rounded-md border px-3 py-2 text-left",
            mode === value ? "border-accent bg-accent-soft" : "hover:bg-raised",
          )}
        >
          <span className="block font-medium">
            {index + 1}. {mode}
            {mode === value && " ✓"}
          </span>
          <span className="text-muted">{meanings[mode]}</span>
        </button>
      ))}
    </div>
  );
}
