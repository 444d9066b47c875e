import clsx from "clsx";
import type { ReactNode } from "react";
import { RowLabel } from "@/components/cases/label-badge";
import { useVirtualRows } from "@/components/cases/use-virtual-rows";
import type { CaseRow } from "@/lib/cases/labelled-cases";

const ROW_HEIGHT = 32;

interface Props {
  rows: readonly CaseRow[];
  currentId: string | undefined;
  onOpen: (id: string) => void;
  selected: ReadonlySet<string>;
  onSelect: (ids: string[], isSelected: boolean) => void;
}

/** Only the rows in view are drawn; two empty rows stand in for the rest. */
export function CaseTable({ rows, currentId, onOpen, selected, onSelect }: Props): ReactNode {
  const { scroller, visible, height, tabStop } = useVirtualRows(rows, currentId, ROW_HEIGHT, ROW_HEIGHT);
  const above = (visible[0]?.index ?? 0) * ROW_HEIGHT;
  return (
    <div ref={scroller} className="w-[clamp(38rem,45vw,60rem)] shrink-0 overflow-auto border-r bg-surface">
      <table
        aria-rowcount={rows.length + 1}
        className="w-full table-fixed text-left [&_td,&_th]:truncate [&_td,&_th]:px-2 [&_input]:ml-2 [&_input]:block"
      >
        <thead className="sticky top-0 bg-raised text-xs text-muted *:*:font-medium">
          <tr style={{ height: ROW_HEIGHT }}>
            <td className="w-10">
              <input
                type="checkbox"
                aria-label="Select all"
                checked={rows.every(({ id }) => selected.has(id))}
                onChange={(event) =>
                  onSelect(
                    rows.map(({ id }) => id),
                    event.target.checked,
                  )
                }
              />
            </td>
            <th>Case</th>
            <th className="w-1/4">Place</th>
            <th className="w-42">Label</th>
            <th className="w-17">Split</th>
          </tr>
        </thead>
        <tbody>
          <tr aria-hidden style={{ height: above }} />
          {visible.map(({ row, index }) => (
            <tr
              key={row.id}
              aria-rowindex={index + 2}
              style={{ height: ROW_HEIGHT }}
              className={clsx("border-t", row.id === currentId ? "bg-accent-soft" : "hover:bg-raised")}
            >
              <td>
                <input
                  type="checkbox"
                  aria-label={`Select ${row.headline}`}
                  checked={selected.has(row.id)}
                  tabIndex={row.id === tabStop ? 0 : -1}
                  onChange={(event) => onSelect([row.id], event.target.checked)}
                />
              </td>
              <td>
                <button
                  type="button"
                  aria-current={row.id === currentId}
                  tabIndex={row.id === tabStop ? 0 : -1}
                  className="block h-7 w-full truncate text-left"
                  onClick={() => onOpen(row.id)}
                >
                  {row.headline}
                </button>
              </td>
              <td title={row.place} className="font-mono text-[11px] text-muted">
                {row.place.split("/").at(-1)}
              </td>
              <td>
                <RowLabel row={row} />
              </td>
              <td className="text-xs text-muted">{row.split}</td>
            </tr>
          ))}
          <tr aria-hidden style={{ height: Math.max(0, height - above - visible.length * ROW_HEIGHT) }} />
        </tbody>
      </table>
    </div>
  );
}
