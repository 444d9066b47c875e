import clsx from "clsx";
import type { ReactNode } from "react";
import { type Mark, MarkBadges, markClasses, strengthOf } from "./code-lines";

/** A commit message as text, under its first line. */
export function MessageView({ message, marks }: { message: string; marks: readonly Mark[] }): ReactNode {
  return (
    <div className="py-1.5">
      {[...message.split("\n").entries()].map(([index, text]) => {
        const own = marks.filter(({ line }) => line === index + 1);
        return (
          <div
            key={index}
            data-matched={strengthOf(own)}
            className={clsx(
              "flex min-h-5 scroll-my-12 flex-wrap items-center gap-x-3 border-l-2 pr-2 pl-3.5",
              markClasses(own),
            )}
          >
            <span
              className={clsx(
                "min-w-0 whitespace-pre-wrap wrap-anywhere",
                index === 0 ? "text-base font-medium" : "text-[14px] leading-5",
              )}
            >
              {text}
            </span>
            <span className="ml-auto flex flex-wrap justify-end gap-1 select-none">
              <MarkBadges marks={own} />
            </span>
          </div>
        );
      })}
    </div>
  );
}
