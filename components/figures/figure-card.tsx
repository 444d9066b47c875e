import { Info } from "lucide-react";
import type { ReactNode } from "react";
import { Card } from "@/components/ui/card";

interface Props {
  title: string;
  /** The statistics behind it, for whoever hovers. */
  method: string;
  actions?: ReactNode;
  children: ReactNode;
}

export function FigureCard({ title, method, actions, children }: Props): ReactNode {
  return (
    <Card aria-label={title} className="flex flex-col gap-2 p-3">
      <div className="flex flex-wrap items-center gap-2">
        <h3 className="font-semibold">{title}</h3>
        <span
          role="img"
          aria-label={`Method: ${method}`}
          title={method}
          className="mr-auto cursor-help text-muted"
        >
          <Info size={13} aria-hidden />
        </span>
        {actions}
      </div>
      {children}
    </Card>
  );
}

export function Aside({ children }: { children: ReactNode }): ReactNode {
  return <p className="text-xs text-muted">{children}</p>;
}

/** Lines a table's cells up with the card's text, and scrolls it when the window is narrow. */
export function TableArea({ label, children }: { label: string; children: ReactNode }): ReactNode {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: what scrolls must be reachable from the keyboard.
    <section aria-label={label} tabIndex={0} className="-mx-3 overflow-x-auto whitespace-nowrap">
      {children}
    </section>
  );
}
