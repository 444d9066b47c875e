import clsx from "clsx";
import { type ComponentProps, cloneElement, type ReactElement, type ReactNode, useId } from "react";
import { linesOf } from "./field-text";

const CONTROL = "min-w-0 rounded-md border bg-surface px-2";

interface FieldProps {
  label: string;
  hint?: ReactNode;
  children: ReactElement<{ id?: string; "aria-describedby"?: string }>;
}

export function Field({ label, hint, children }: FieldProps): ReactNode {
  const id = useId();
  return (
    <div className="flex min-w-0 flex-col gap-1">
      <label htmlFor={id} className="font-medium">
        {label}
      </label>
      {cloneElement(children, { id, "aria-describedby": hint ? `${id}-hint` : undefined })}
      {hint && (
        <p id={`${id}-hint`} className="text-xs text-muted">
          {hint}
        </p>
      )}
    </div>
  );
}

export function Input({ className, ...props }: ComponentProps<"input">): ReactNode {
  return (
    <input spellCheck={false} autoComplete="off" className={clsx(CONTROL, "h-7.5", className)} {...props} />
  );
}

export function Textarea({ className, ...props }: ComponentProps<"textarea">): ReactNode {
  return <textarea spellCheck={false} className={clsx(CONTROL, "py-1.5", className)} {...props} />;
}

interface LinesInputProps extends Omit<ComponentProps<"textarea">, "defaultValue" | "onChange"> {
  defaultValue: readonly string[] | undefined;
  onChange: (lines: string[]) => void;
}

/** A list of globs or paths, one a line. It keeps what is typed, blank lines included. */
export function LinesInput({ defaultValue, onChange, ...props }: LinesInputProps): ReactNode {
  return (
    <Textarea
      className="font-mono text-xs"
      defaultValue={defaultValue?.join("\n")}
      onChange={({ target }) => onChange(linesOf(target.value))}
      {...props}
    />
  );
}

/** It forgets its files once it has handed them over, or a browser would ignore the same file, chosen again after an edit. */
export function FileInput({
  onChoose,
  ...props
}: ComponentProps<"input"> & { onChoose: (files: File[]) => void }): ReactNode {
  return (
    <input
      type="file"
      className="rounded-md border border-dashed p-3 text-transparent file:rounded-md file:border file:border-line file:px-2 file:py-1 file:text-ink"
      onChange={({ target }) => {
        onChoose([...(target.files ?? [])]);
        target.value = "";
      }}
      {...props}
    />
  );
}

interface SelectProps<Value extends string> extends Omit<ComponentProps<"select">, "value" | "onChange"> {
  value: Value;
  options: readonly (Value | readonly [Value, string])[];
  onChange: (value: Value) => void;
}

export function Select<Value extends string>({
  options,
  onChange,
  className,
  ...props
}: SelectProps<Value>): ReactNode {
  return (
    <select
      className={clsx(CONTROL, "h-7.5 truncate pr-7", className)}
      onChange={(event) => onChange(event.target.value as Value)}
      {...props}
    >
      {options.map((option) => {
        const [value, label] = typeof option === "string" ? [option, option] : option;
        return (
          <option key={value} value={value}>
            {label}
          </option>
        );
      })}
    </select>
  );
}

export function Checkbox({
  checked,
  onChange,
  children,
}: {
  checked: boolean;
  onChange: (checked: boolean) => void;
  children: ReactNode;
}): ReactNode {
  return (
    <label className="flex items-start gap-2">
      <input
        type="checkbox"
        className="mt-0.75"
        checked={checked}
        onChange={(event) => onChange(event.target.checked)}
      />
      <span>{children}</span>
    </label>
  );
}
