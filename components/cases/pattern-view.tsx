import clsx from "clsx";
import type { ReactNode } from "react";
import { describePattern, type Pattern } from "@/lib/rubrics/pattern-schema";

interface Props {
  pattern: Pattern;
  against?: Pattern;
  passWhen: boolean;
}

/** A pattern to read. With `against`, the lines that only this one has are marked. */
export function PatternView({ pattern, against = pattern, passWhen }: Props): ReactNode {
  const { lead, lines } = describePattern(pattern, passWhen);
  const others = describePattern(against, passWhen).lines;
  return (
    <div className="flex min-w-0 flex-col gap-1">
      <p className="font-medium">{lead}</p>
      <ul className="list-disc pl-4 font-mono text-xs wrap-anywhere marker:text-muted">
        {[...new Set(lines)].map((line) => (
          <li
            key={line}
            className={clsx(
              "py-0.5",
              !others.includes(line) && "bg-warn-soft underline decoration-warn decoration-dotted",
            )}
          >
            {line}
          </li>
        ))}
      </ul>
    </div>
  );
}
