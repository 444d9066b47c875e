import clsx from "clsx";
import type { ReactNode } from "react";
import { Notice } from "@/components/ui/notice";
import { plural } from "@/lib/base/text/format";
import type { Match } from "@/lib/judges/judge";
import { describeTruncation, type Truncation } from "@/lib/subjects/fit-state";
import { isHunk } from "@/lib/subjects/hunks/cut-hunks";
import { inFieldOrder, type State } from "@/lib/subjects/state";
import type { StateField } from "@/lib/subjects/state-fields";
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

function OneLine({ text, marks, className }: { text: string; marks: Mark[]; className: string }): ReactNode {
  return (
    <div
      className={clsx(
        "flex flex-wrap items-center justify-between gap-1 border-l-2 py-1.5 pr-2 pl-3.5",
        markClasses(marks),
      )}
    >
      <span className={clsx("mr-auto wrap-anywhere", className)}>{text}</span>
      <MarkBadges marks={marks} />
    </div>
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
    const code = (lines: CodeLine[]) => <CodeLines lines={lines} path={path} marks={marks} />;
    const first = cut ? null : (firstLine ?? 1);
    const views: Record<StateField, () => ReactNode> = {
      title: () => <OneLine text={text} marks={marks} className="text-base font-medium" />,
      message: () => <MessageView message={text} marks={marks} />,
      path: () =>
        !hidesPath && <OneLine text={text} marks={marks} className="font-mono text-xs text-muted" />,
      files: () => <FileList files={text} marks={marks} />,
      comment: () => code(numbered(text, first)),
      // The code under a comment may start after blank lines, or on the comment's own.
      code: () => code(numbered(text, state.comment ? null : first)),
      diff: () => (isHunk(state) ? code(hunkLines(text, firstLine)) : <DiffView diff={text} marks={marks} />),
    };
    // A case that was written by hand may have fields of its own.
    return Object.hasOwn(views, field) ? views[field as StateField]() : code(numbered(text, first));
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
