import clsx from "clsx";
import type { ReactNode } from "react";
import type { Shortcut } from "@/components/ui/use-shortcuts";
import { useVirtualRows } from "./use-virtual-rows";

const ROW_HEIGHT = 50;

interface Listed {
  id: string;
  headline: string;
  place: string;
}

interface Props<Row extends Listed> {
  rows: readonly Row[];
  currentId: string | undefined;
  onOpen: (id: string) => void;
  aside: (row: Row) => ReactNode;
}

export function CaseList<Row extends Listed>({ rows, currentId, onOpen, aside }: Props<Row>): ReactNode {
  const { scroller, visible, height, tabStop } = useVirtualRows(rows, currentId, ROW_HEIGHT);

  return (
    <div ref={scroller} className="min-h-0 flex-1 overflow-auto bg-surface">
      <ul aria-label="Cases" className="relative" style={{ height }}>
        {visible.map(({ row, index }) => (
          <li
            key={row.id}
            className="absolute inset-x-0 border-b"
            style={{ top: index * ROW_HEIGHT, height: ROW_HEIGHT }}
          >
            <button
              type="button"
              aria-current={row.id === currentId}
              tabIndex={row.id === tabStop ? 0 : -1}
              title={row.headline}
              onClick={() => onOpen(row.id)}
              className={clsx(
                "flex size-full items-center gap-1.5 border-l-2 px-3 text-left",
                row.id === currentId ? "border-accent bg-accent-soft" : "border-transparent hover:bg-raised",
              )}
            >
              <span className="min-w-0 flex-1">
                <span className="block truncate">{row.headline}</span>
                {/* Cut at its start, since the end of a path tells more. */}
                <span dir="rtl" className="block truncate text-left font-mono text-[11px] text-muted">
                  <bdi dir="ltr">{row.place}</bdi>
                </span>
              </span>
              {aside(row)}
            </button>
          </li>
        ))}
      </ul>
    </div>
  );
}

/** J and K, through a list. */
export function steppingKeys(
  rows: readonly Listed[],
  currentId: string | undefined,
  open: (id: string) => void,
): Shortcut[] {
  const step = (by: number) => () => {
    const next = rows[rows.findIndex(({ id }) => id === currentId) + by];
    if (next) open(next.id);
  };
  return [
    { keys: ["j", "ArrowRight"], does: "Next case", run: step(1), repeats: true },
    { keys: ["k", "ArrowLeft"], does: "Previous case", run: step(-1), repeats: true },
  ];
}
