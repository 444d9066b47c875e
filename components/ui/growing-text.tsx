import clsx from "clsx";
import type { ComponentProps, ReactNode } from "react";

/** Text edited in place. An unseen copy behind it sets its height. */
export function GrowingText({
  className,
  value,
  ...props
}: ComponentProps<"textarea"> & { value: string }): ReactNode {
  const shared = "col-start-1 row-start-1 rounded px-1.5 py-0.5 whitespace-pre-wrap wrap-anywhere";
  return (
    <div className={clsx("grid min-w-0 flex-1", className)}>
      <div aria-hidden className={clsx(shared, "invisible")}>{`${value} `}</div>
      <textarea
        rows={1}
        cols={1}
        spellCheck={false}
        value={value}
        className={clsx(shared, "w-full resize-none overflow-hidden hover:bg-raised focus:bg-surface")}
        {...props}
      />
    </div>
  );
}
