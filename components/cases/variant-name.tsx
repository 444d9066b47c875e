import clsx from "clsx";
import type { ReactNode } from "react";

/** It wraps and is never cut short, since the names of related variants differ only at their end. */
export function VariantName({ name, className }: { name: string; className: string }): ReactNode {
  return <span className={clsx("shrink-0 leading-4 wrap-anywhere", className)}>{name}</span>;
}
