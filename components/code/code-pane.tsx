import { type ReactNode, useEffect, useRef } from "react";
import { ScrollRegion } from "@/components/ui/scroll-region";
import { useKeyPress } from "@/components/ui/use-shortcuts";

const STEP_PIXELS = 60;

interface Props {
  /** Names a second pane on the screen. The keys scroll the first. */
  label?: string;
  children: ReactNode;
}

/** The main reason for the score, which is often a long test's last line. */
function strongestMatch(pane: HTMLElement | null): HTMLElement | undefined {
  const lines = [...(pane?.querySelectorAll<HTMLElement>("[data-matched]") ?? [])];
  return lines.sort((a, b) => Number(b.dataset.matched) - Number(a.dataset.matched))[0];
}

/** A pane that scrolls. Each case gets a new one, so its keys work without the focus being in it. */
export function CodePane({ label, children }: Props): ReactNode {
  const pane = useRef<HTMLElement>(null);

  useEffect(() => {
    const sizes = new ResizeObserver(() =>
      strongestMatch(pane.current)?.scrollIntoView({ block: "nearest" }),
    );
    if (pane.current) sizes.observe(pane.current);
    return () => sizes.disconnect();
  }, []);

  useKeyPress(
    (event) => {
      const page = (pane.current?.clientHeight ?? 0) - STEP_PIXELS;
      const top = { ArrowDown: STEP_PIXELS, ArrowUp: -STEP_PIXELS, PageDown: page, PageUp: -page }[event.key];
      const isInScroller = document.activeElement?.closest("section[tabindex]");
      if (top === undefined || label || isInScroller) return;
      event.preventDefault();
      pane.current?.scrollBy({ top });
    },
    (dialog) => dialog.contains(pane.current),
  );

  return (
    <ScrollRegion
      ref={pane}
      label={label ?? "Code"}
      className="min-h-0 min-w-0 flex-1 overflow-auto bg-surface"
    >
      {children}
    </ScrollRegion>
  );
}

export const SCROLL_KEYS = { keys: ["ArrowDown", "ArrowUp", "PageDown", "PageUp"], does: "Scroll the code" };
