import clsx from "clsx";
import type { ReactNode } from "react";
import { Notice } from "@/components/ui/notice";
import { plural } from "@/lib/base/text/format";
import type { Match } from "@/lib/judges/judge";
import { describeTruncation, type Truncation } from "@/lib/subjects/fit-state";
import { isHunk } from "@/lib/subjects/hunks/cut-hunks";
import { inFieldOrder, type State } from "@/lib/subjects/state";
import { type CodeLine, CodeLines, type Mark, MarkBadges, markClasses } from "./code-lines";
import { DiffView } from "./diff-view";
import { hunkLines } from "./hunk-lines";
import { MessageView } from "./message-view";

interface Props {
  state: State;
  cut?: Truncation | null;
  matches?: readonly Match[];
  passWhen?: boolean;
  /** Where the subject starts in its file. */
  firstLine?: number;
  /** For a caller that shows it already. */
  hidesPath?: boolean;
}

function numbered(text: string, first: number | null): CodeLine[] {
  return text
    .replace(/\n$/, "")
    .split("\n")
    .map((each, index) => ({
      line: index + 1,
      gutter: first === null ? "" : String(first + index),
      text: each,
    }));
}

function FileList({ files, marks }: { files: string; marks: Mark[] }): ReactNode {
  const lines = numbered(files, null);
  return (
    <details open={lines.length <= 8 || marks.length > 0}>
      <summary className="px-4 text-xs text-muted">{plural(lines.length, "file")}</summary>
      <CodeLines lines={lines} path="" marks={marks} />
    </details>
  );
}

/** A subject as the judge reads it, with the lines that it matched. */
export function StateView({
  state,
  cut,
  matches = [],
  passWhen = true,
  firstLine,
  hidesPath,
}: Props): ReactNode {
  const path = state.path ?? (/\b(do|end)$/m.test(state.code ?? "") ? ".rb" : ".tsx");

  function fieldView(field: string, text: string): ReactNode {
    const marks = matches
      .filter((match) => match.field === field)
      .map((match) => ({ ...match, isForPassing: match.side === passWhen }));
    if (field === "diff" && isHunk(state))
      return <CodeLines lines={hunkLines(text, firstLine)} path={path} marks={marks} />;
    if (field === "message") return <MessageView message={text} marks={marks} />;
    if (field === "path" && hidesPath) return null;
    if (field === "diff") return <DiffView diff={text} marks={marks} />;
    if (field === "files") return <FileList files={text} marks={marks} />;
    if (field === "path" || field === "title") {
      return (
        <div
          className={clsx(
            "flex flex-wrap items-center justify-between gap-1 border-l-2 py-1.5 pr-2 pl-3.5",
            markClasses(marks),
          )}
        >
          <span
            className={clsx(
              "mr-auto wrap-anywhere",
              field === "title" ? "text-base font-medium" : "font-mono text-xs text-muted",
            )}
          >
            {text}
          </span>
          <MarkBadges marks={marks} />
        </div>
      );
    }
    // The code under a comment may start after blank lines, or on the comment's own.
    return (
      <CodeLines
        lines={numbered(text, cut || (field === "code" && state.comment) ? null : (firstLine ?? 1))}
        path={path}
        marks={marks}
      />
    );
  }

  return (
    <div className="py-1">
      {cut && (
        <div className="px-4 py-2">
          <Notice tone="warn">Cut to fit: {describeTruncation(cut)}.</Notice>
        </div>
      )}
      {Object.entries(inFieldOrder(state)).map(
        ([field, text]) => text && <div key={field}>{fieldView(field, text)}</div>,
      )}
    </div>
  );
}
