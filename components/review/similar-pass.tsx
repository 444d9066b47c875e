import clsx from "clsx";
import { parseAsBoolean, useQueryState } from "nuqs";
import type { ReactNode } from "react";
import { useApi } from "@/components/api/use-api";
import { CodePane } from "@/components/code/code-pane";
import { StateView } from "@/components/code/state-view";
import { TextButton } from "@/components/ui/button";
import { formatScore } from "@/lib/base/text/format";
import type { ComparedWording } from "@/lib/tuning/compared-wordings";
import { scoreUnder } from "./score-under";

/** What sets a false rejection apart shows best beside its nearest neighbour that passed. */
export function SimilarPass({
  rubric,
  id,
  wording,
}: {
  rubric: string;
  id: string;
  wording: ComparedWording;
}): ReactNode {
  const [isShown, setShown] = useQueryState("similar", parseAsBoolean.withDefault(true));
  const { passWhen, threshold } = wording.rule;
  const query = { id, variant: wording.id, passWhen, threshold };
  const similar = useApi("/rubrics/[name]/similar", { name: rubric, query }).data;
  const found = useApi(
    "/rubrics/[name]/case",
    similar ? { name: rubric, query: { id: similar.id } } : null,
  ).data;
  if (!found) return null;
  const scored = scoreUnder(found, wording.id);
  return (
    <div className={clsx("flex shrink-0 flex-col border-t", isShown && "h-2/5")}>
      <div className="flex justify-between gap-3 border-b bg-good-soft px-4 py-1 text-xs">
        <h2 className="truncate">
          <span className="font-medium text-good">▲ The most similar good case that passed</span>:{" "}
          {formatScore(scored?.score)} · {found.row.place}
        </h2>
        <TextButton onClick={() => setShown(!isShown)}>{isShown ? "Hide" : "Show"}</TextButton>
      </div>
      {isShown && (
        <CodePane key={found.row.id} label="Similar case">
          <StateView
            state={found.state}
            cut={found.cut}
            passWhen={passWhen}
            matches={scored?.matches}
            firstLine={found.origin.line}
          />
        </CodePane>
      )}
    </div>
  );
}
