import { useVirtualizer } from "@tanstack/react-virtual";
import { type RefObject, useEffect, useRef } from "react";

interface VirtualRows<Row> {
  scroller: RefObject<HTMLDivElement | null>;
  visible: { row: Row; index: number }[];
  height: number;
  /** The one row that Tab stops at. It would take a press for each of 10,000 to get past them all. */
  tabStop: string | undefined;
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
  const isDrawn = visible.some(({ index }) => index === current);
  useEffect(() => {
    // Left behind, the focus would open its own row again on Enter.
    if (current >= 0 && isDrawn && scroller.current?.contains(document.activeElement))
      scroller.current.querySelector<HTMLElement>("[aria-current=true]")?.focus({ preventScroll: true });
  }, [current, isDrawn]);
  const tabStop = isDrawn ? currentId : visible[0]?.row.id;
  return { scroller, visible, height: rows.length * rowHeight, tabStop };
}
