import type { ReactNode } from "react";
import { Progress } from "@/components/ui/progress";
import { formatMegabytes, plural } from "@/lib/base/text/format";
import type { RunProgress } from "@/lib/scoring/run";

export function RunProgressBar({
  progress,
  onCancel,
}: {
  progress: RunProgress | null;
  onCancel: () => void;
}): ReactNode {
  const { total = 0, scored = 0, errors = 0, download } = progress ?? {};
  if (download) {
    return (
      <Progress done={download.received} total={download.total} onCancel={onCancel}>
        {`Downloading the model: ${formatMegabytes(download.received)}`}
      </Progress>
    );
  }
  return (
    <Progress done={scored + errors} total={total} onCancel={onCancel}>
      {total ? `${scored} of ${total} scored${errors ? `, ${plural(errors, "error")}` : ""}` : "Starting…"}
    </Progress>
  );
}
