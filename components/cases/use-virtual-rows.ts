import { useVirtualizer } from "@tanstack/react-virtual";
import { type RefObject, useEffect, useRef } from "react";

interface VirtualRows<Row> {
  scroller: RefObject<HTMLDivElement | null>;
  visible: { row: Row; index: number }[];
  height: number;
}

/** The rows that are in view under a header of `headerHeight`, kept scrolled to the current one. */
export function useVirtualRows<Row extends { id: string }>(
  rows: readonly Row[],
  currentId: string | undefined,
  rowHeight: number,
  headerHeight = 0,
): VirtualRows<Row> {
  const scroller = useRef<HTMLDivElement>(null);
  const list = useVirtualizer({
    count: rows.length,
    getScrollElement: () => scroller.current,
    estimateSize: () => rowHeight,
    scrollMargin: headerHeight,
    scrollPaddingStart: headerHeight,
    overscan: 8,
  });
  const current = rows.findIndex(({ id }) => id === currentId);
  useEffect(() => {
    if (current >= 0) list.scrollToIndex(current);
  }, [current, list]);
  const visible = list.getVirtualItems().map(({ index }) => ({ row: rows[index] as Row, index }));
  return { scroller, visible, height: rows.length * rowHeight };
}
