import clsx from "clsx";
import { type ReactNode, useEffect, useMemo, useState } from "react";
import { Badge } from "@/components/ui/badge";
import { Button } from "@/components/ui/button";
import { plural } from "@/lib/base/text/format";
import type { Match } from "@/lib/judges/judge";
import { highlight, type Token } from "./highlight";
import { LineText } from "./line-text";

const LINES_AT_ONCE = 400;

/** A matched line. `isForPassing` says which way the match pulled the verdict. */
export type Mark = Match & { isForPassing: boolean };

export interface CodeLine {
  /** Its line within the state's field, which is what a mark refers to. */
  line: number;
  gutter: string;
  sign?: "+" | "-" | " " | "@";
  text: string;
  /** The columns of a subject that is shown in its file. */
  picked?: readonly [number, number];
}

function useTokens(code: string, path: string): Token[][] | null {
  const [done, setDone] = useState<{ code: string; tokens: Token[][] | null }>();
  useEffect(() => {
    let isCurrent = true;
    // Colour is a nicety: without it the plain text stays.
    highlight(code, path).then(
      (tokens) => isCurrent && setDone({ code, tokens }),
      () => undefined,
    );
    return () => {
      isCurrent = false;
    };
  }, [code, path]);
  return done?.code === code ? done.tokens : null;
}

export function MarkBadges({ marks }: { marks: readonly Mark[] }): ReactNode {
  return marks.map(({ side, criterion, strength, isForPassing }) => (
    <Badge
      key={`${side} ${criterion}`}
      tone={isForPassing ? "good" : "bad"}
      title={`"${criterion}" makes the statement more ${side}, with strength ${strength.toFixed(2)}`}
    >
      <span className="max-w-56 truncate">
        {isForPassing ? "▲" : "▼"} {criterion}
      </span>
      {strength.toFixed(2)}
    </Badge>
  ));
}

export function markClasses(marks: readonly Mark[]): string {
  const strongest = marks.toSorted((a, b) => b.strength - a.strength)[0];
  if (!strongest) return "border-transparent";
  return strongest.isForPassing ? "border-good bg-good-soft/60" : "border-bad bg-bad-soft/60";
}

/** For `data-matched`, by which a pane finds the line to scroll to. */
export function strengthOf(marks: readonly Mark[]): number | undefined {
  return marks.length === 0 ? undefined : Math.max(...marks.map(({ strength }) => strength));
}

export function CodeLines({
  lines,
  path,
  marks,
}: {
  lines: CodeLine[];
  path: string;
  marks: readonly Mark[];
}): ReactNode {
  const [asked, setAsked] = useState(LINES_AT_ONCE);
  const limit = Math.max(
    asked,
    lines.findLastIndex(({ line }) => marks.some((mark) => mark.line === line)) + 10,
  );
  const shown = useMemo(() => lines.slice(0, limit), [lines, limit]);
  const tokens = useTokens(shown.map(({ sign, text }) => (sign === "@" ? "" : text)).join("\n"), path);

  return (
    <div className="py-1.5 font-mono text-[13px] leading-5 2xl:text-[14px] 2xl:leading-5.5">
      {shown.map(({ line, gutter, sign, text, picked }, index) => {
        const own = marks.filter((mark) => mark.line === line);
        const plain = own.length === 0;
        return (
          <div
            key={line}
            data-matched={strengthOf(own)}
            data-picked={picked && ""}
            className={clsx(
              "flex scroll-my-12 border-l-2 pr-2",
              picked ? "border-accent bg-accent-soft" : markClasses(own),
              plain && { "bg-added": sign === "+", "bg-removed": sign === "-" },
            )}
          >
            <span className="w-13 shrink-0 pr-3 text-right text-muted select-none">{gutter}</span>
            {sign && sign !== "@" && <span className="w-4 shrink-0 select-none">{sign}</span>}
            <div className="flex min-h-5 min-w-0 flex-1 flex-wrap justify-between gap-x-3">
              <code
                className={clsx(
                  "min-w-0 whitespace-pre-wrap [tab-size:4] wrap-anywhere",
                  sign === "@" && "text-muted",
                )}
              >
                <LineText text={text} tokens={sign === "@" ? undefined : tokens?.[index]} picked={picked} />
              </code>
              {!plain && (
                <span className="ml-auto flex flex-wrap justify-end gap-1 select-none">
                  <MarkBadges marks={own} />
                </span>
              )}
            </div>
          </div>
        );
      })}
      {lines.length > limit && (
        <div className="p-2 font-sans">
          <Button onClick={() => setAsked(limit * 3)}>
            Show more ({plural(lines.length - limit, "line")} left)
          </Button>
        </div>
      )}
    </div>
  );
}
