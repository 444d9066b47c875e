import { type KeyboardEvent, type ReactNode, useRef } from "react";
import { flushSync } from "react-dom";
import { GrowingText } from "@/components/ui/growing-text";

interface Props {
  heading: string;
  lines: string[];
  onChange: (lines: string[]) => void;
}

/** One criterion a line. Enter splits a line, Backspace joins two, and the last line is always free. */
export function CriteriaEditor({ heading, lines, onChange }: Props): ReactNode {
  const list = useRef<HTMLUListElement>(null);
  const shown = lines.at(-1) === "" ? lines : [...lines, ""];

  function replace(
    from: number,
    count: number,
    fresh: string[],
    focus?: { line: number; column: number },
  ): void {
    flushSync(() => onChange(shown.toSpliced(from, count, ...fresh)));
    const field = focus && list.current?.querySelectorAll("textarea")[focus.line];
    field?.focus();
    field?.setSelectionRange(focus?.column ?? 0, focus?.column ?? 0);
  }

  function type(index: number, { value, selectionStart }: HTMLTextAreaElement): void {
    const before = value.slice(0, selectionStart).split("\n");
    const focus = { line: index + before.length - 1, column: before.at(-1)?.length ?? 0 };
    replace(index, 1, value.split("\n"), value.includes("\n") ? focus : undefined);
  }

  function joinOnBackspace(index: number, event: KeyboardEvent<HTMLTextAreaElement>): void {
    const above = shown[index - 1];
    if (event.key !== "Backspace" || event.currentTarget.selectionEnd > 0 || above === undefined) return;
    event.preventDefault();
    replace(index - 1, 2, [above + event.currentTarget.value], { line: index - 1, column: above.length });
  }

  return (
    <div className="min-w-0">
      <p className="px-1.5 text-xs font-medium text-muted">{heading}</p>
      <ul ref={list}>
        {[...shown.entries()].map(([index, line]) => (
          <li key={index} className="flex pl-1.5">
            <span aria-hidden className="w-2 shrink-0 py-0.5 text-muted">
              {line ? "•" : "+"}
            </span>
            <GrowingText
              aria-label={`${heading}, line ${index + 1}`}
              placeholder="Add a line"
              value={line}
              onChange={(event) => type(index, event.target)}
              onKeyDown={(event) => joinOnBackspace(index, event)}
            />
          </li>
        ))}
      </ul>
    </div>
  );
}
