import { Plus } from "lucide-react";
import { useQueryState } from "nuqs";
import type { ReactNode } from "react";
import { ConventionList } from "@/components/improve/convention-list";
import { Button } from "@/components/ui/button";
import type { Question } from "@/lib/judges/question";
import { SIDE_NAMES } from "@/lib/tuning/conventions/describe-convention";
import { applyEdit } from "@/lib/tuning/improve/edit";
import type { PanelProps } from "./panel-props";

export function ConventionsPanel({
  view,
  wording: { id, question },
  edited,
  onTry,
}: PanelProps & { edited: Question | null }): ReactNode {
  const [against] = useQueryState("against");
  return (
    <>
      <h2 className="sr-only">Conventions</h2>
      <ConventionList
        rubric={view.name}
        variant={id}
        against={against}
        action={({ line, side }) => (
          <Button
            icon={Plus}
            title={`Add "${line}" to ${SIDE_NAMES[side]}, and rescore this case`}
            onClick={() => onTry(applyEdit(edited ?? question, { side, from: null, to: line }))}
          >
            Try in {SIDE_NAMES[side]}
          </Button>
        )}
      />
    </>
  );
}
