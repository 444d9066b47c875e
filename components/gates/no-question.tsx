import type { ReactNode } from "react";
import { rubricPath } from "@/components/api/paths";
import { LinkButton } from "@/components/ui/button";
import { Empty } from "@/components/ui/empty";

/** Stands in for a screen about wordings, when the rubric has none. */
export function NoQuestion({ rubric }: { rubric: string }): ReactNode {
  return (
    <Empty
      title="This rubric is gates alone"
      action={<LinkButton href={rubricPath(rubric)}>Go to Calibrate</LinkButton>}
    >
      It asks no judge, so it has no wording or score to look into. Edit its gates, or add a question, on
      Calibrate.
    </Empty>
  );
}
