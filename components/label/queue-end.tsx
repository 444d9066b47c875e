import type { ReactNode } from "react";
import { importPath, rubricPath } from "@/components/api/paths";
import { Button, LinkButton } from "@/components/ui/button";
import { Empty } from "@/components/ui/empty";
import { plural } from "@/lib/base/text/format";
import type { SetView } from "@/lib/labelling/set-view";
import type { Queue } from "./use-queue";
import { rubricOf } from "./use-set-progress";

/** What stands where a case would, when the queue has none to offer. */
export function QueueEnd({ view, queue }: { view: SetView; queue: Queue }): ReactNode {
  const rubric = rubricOf(view);

  if (queue.isLoading) return <Empty title="Choosing the most useful case…" />;
  if (queue.error) return <Empty title="No case could be chosen">Pick one under Cases.</Empty>;
  if (queue.waiting > 0) {
    const action = <Button onClick={queue.restart}>Start from the top</Button>;
    return <Empty title={`${plural(queue.waiting, "case")} left`} action={action} />;
  }
  return (
    <Empty
      title="Every case has a label"
      action={
        <>
          <LinkButton href={importPath(view.name)}>Import more cases</LinkButton>
          <LinkButton look="primary" href={rubric ? rubricPath(rubric.name) : "/"}>
            {rubric ? "Go to Calibrate" : "Start a rubric"}
          </LinkButton>
        </>
      }
    >
      Calibrate the wordings against them, or add more.
    </Empty>
  );
}
