import type { ReactNode } from "react";
import { ErrorNotice } from "@/components/ui/notice";
import { Progress } from "@/components/ui/progress";
import type { ImportProgress } from "@/lib/importers/found-cases";

interface ImportMutation {
  isPending: boolean;
  progress: ImportProgress | null;
  error: Error | null;
  cancel(): void;
}

/** How far the reading has got, or why it stopped. */
export function WorkStatus({
  work: { isPending, progress, error, cancel },
}: {
  work: ImportMutation;
}): ReactNode {
  if (error) {
    return (
      <div className="p-4">
        <ErrorNotice error={error} />
      </div>
    );
  }
  return (
    isPending && (
      <div className="m-auto">
        <Progress done={progress?.done} total={progress?.total} onCancel={cancel}>
          {progress ? `${progress.done} ${progress.unit} read` : "Reading…"}
        </Progress>
      </div>
    )
  );
}
