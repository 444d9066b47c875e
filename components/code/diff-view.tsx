import { type ReactNode, useMemo, useState } from "react";
import { Button } from "@/components/ui/button";
import { plural } from "@/lib/base/text/format";
import { CodeLines, type Mark } from "./code-lines";
import { diffFiles } from "./diff-files";

const FILES_AT_ONCE = 25;

export function DiffView({ diff, marks }: { diff: string; marks: readonly Mark[] }): ReactNode {
  const files = useMemo(() => diffFiles(diff, marks), [diff, marks]);
  const [asked, setAsked] = useState(FILES_AT_ONCE);
  const limit = Math.max(
    asked,
    files.findLastIndex(({ start }) => marks.some((mark) => mark.line > start)) + 1,
  );
  return (
    <>
      {files.slice(0, limit).map(({ path, start, lines }) => (
        <div key={start}>
          <div className="sticky top-0 border-y bg-raised px-4 py-1 font-mono text-xs font-medium wrap-anywhere">
            {path}
          </div>
          <CodeLines lines={lines} path={path} marks={marks} />
        </div>
      ))}
      {files.length > limit && (
        <div className="p-3">
          <Button onClick={() => setAsked(limit * 3)}>
            Show more ({plural(files.length - limit, "file")} left)
          </Button>
        </div>
      )}
    </>
  );
}
