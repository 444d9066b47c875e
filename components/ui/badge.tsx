import clsx from "clsx";
import type { ReactNode } from "react";

const TONES = {
  neutral: "bg-raised text-muted",
  accent: "bg-accent-soft text-accent",
  good: "bg-good-soft text-good",
  bad: "bg-bad-soft text-bad",
  warn: "bg-warn-soft text-warn",
};

interface Props {
  tone?: keyof typeof TONES;
  title?: string;
  children: ReactNode;
}

export function Badge({ tone = "neutral", title, children }: Props): ReactNode {
  return (
    <span
      title={title}
      className={clsx(
        "inline-flex h-5 shrink-0 items-center gap-1 rounded px-1.5 font-sans text-xs font-medium whitespace-nowrap",
        TONES[tone],
      )}
    >
      {children}
    </span>
  );
}

export function Kbd({ children }: { children: ReactNode }): ReactNode {
  return (
    <kbd className="rounded border border-current/30 px-1 font-sans text-[11px] leading-4 font-medium">
      {children}
    </kbd>
  );
}
