import clsx from "clsx";
import type { ComponentProps, ReactNode } from "react";

export function Card({ className, ...props }: ComponentProps<"section">): ReactNode {
  return <section className={clsx("min-w-0 rounded-lg border bg-surface", className)} {...props} />;
}

export const WIDTHS = { narrow: "max-w-3xl", usual: "max-w-6xl", wide: "max-w-[1600px]" };

/** A centred column for a screen that scrolls. */
export function Column({
  width = "usual",
  children,
}: {
  width?: keyof typeof WIDTHS;
  children: ReactNode;
}): ReactNode {
  return <div className={clsx("mx-auto flex w-full grow flex-col gap-3 p-4", WIDTHS[width])}>{children}</div>;
}

export function Heading({ children, actions }: { children: ReactNode; actions?: ReactNode }): ReactNode {
  return (
    <div className="mt-2 flex flex-wrap items-center gap-2">
      <h2 className="mr-auto text-base font-semibold">{children}</h2>
      {actions}
    </div>
  );
}

/** A strip of controls across a screen or a pane. */
export function Toolbar({ children }: { children: ReactNode }): ReactNode {
  return (
    <div className="flex min-h-11.5 shrink-0 flex-wrap items-center gap-2 border-b bg-surface px-4 py-2">
      {children}
    </div>
  );
}
