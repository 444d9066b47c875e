import { Info } from "lucide-react";
import { type ReactNode, useState } from "react";
import { Card } from "./card";
import { ScrollRegion } from "./scroll-region";

interface Props {
  title: string;
  /** The statistics behind it, for whoever asks. */
  method: string;
  actions?: ReactNode;
  children: ReactNode;
}

export function FigureCard({ title, method, actions, children }: Props): ReactNode {
  const [showsMethod, setShowsMethod] = useState(false);
  return (
    <Card aria-label={title} className="flex flex-col gap-2 p-3">
      <div className="flex flex-wrap items-center gap-2">
        <h3 className="font-semibold">{title}</h3>
        <button
          type="button"
          aria-label="Method"
          aria-expanded={showsMethod}
          title={method}
          className="-my-1 mr-auto -ml-1 rounded p-1.5 text-muted hover:bg-raised hover:text-ink"
          onClick={() => setShowsMethod(!showsMethod)}
        >
          <Info size={13} aria-hidden />
        </button>
        {actions}
      </div>
      {showsMethod && <Aside>{method}</Aside>}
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
    <ScrollRegion label={label} className="-mx-3 overflow-x-auto whitespace-nowrap">
      {children}
    </ScrollRegion>
  );
}
