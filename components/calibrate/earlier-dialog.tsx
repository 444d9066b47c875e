import type { ReactNode } from "react";
import { useApi, useSend } from "@/components/api/use-api";
import { WordingView } from "@/components/cases/wording-view";
import { Badge } from "@/components/ui/badge";
import { Button } from "@/components/ui/button";
import { Card } from "@/components/ui/card";
import { Dialog } from "@/components/ui/dialog";
import { Empty } from "@/components/ui/empty";
import { formatMoment } from "@/components/ui/format-moment";
import { Loaded } from "@/components/ui/loaded";
import { ErrorNotice } from "@/components/ui/notice";
import { formatScore } from "@/lib/base/text/format";
import { isWording } from "@/lib/rubrics/variant-schema";
import type { EarlierWording } from "@/lib/tuning/earlier-wordings";
import type { RubricView } from "@/lib/tuning/rubric-view";

function resultOf({ auc, falseRejections, good, misses, bad, unscored }: EarlierWording): string {
  if (good + bad === 0) return "No scores on this machine.";
  return `AUC ${formatScore(auc)}. Rejects ${falseRejections} of ${good} good, misses ${misses} of ${bad} bad${unscored ? `; ${unscored} not scored` : ""}.`;
}

/** A variant's earlier wordings, and those of deleted variants, which have no card to open them from. */
export function EarlierDialog({
  view,
  variant,
  onClose,
}: {
  view: RubricView;
  variant: string;
  onClose: () => void;
}): ReactNode {
  const query = useApi("/rubrics/[name]/wordings", { name: view.name });
  const restore = useSend("POST", "/rubrics/[name]/wordings", { name: view.name });
  const currentOf = (id: string) => view.rubric.variants.filter(isWording).find((each) => each.id === id);
  return (
    <Dialog title={`Earlier wordings of ${variant}`} onClose={onClose}>
      <ErrorNotice error={restore.error} />
      <Loaded query={query}>
        {(all) => {
          const shown = all.filter((each) => each.variant === variant || !currentOf(each.variant));
          if (shown.length === 0)
            return <Empty title="None yet">Each wording that you replace in the app is kept here.</Empty>;
          return shown.map((each) => (
            <Card key={each.key} className="flex flex-col gap-2 p-3">
              <div className="flex items-center gap-2">
                {each.variant !== variant && <Badge>deleted: {each.variant}</Badge>}
                <span className="mr-auto text-muted">
                  Until {formatMoment(each.replacedAt)}
                  {each.by && `, replaced by ${each.by}`}
                </span>
                <Button onClick={() => restore.mutate({ restore: each.key }, { onSuccess: onClose })}>
                  Restore
                </Button>
              </div>
              <WordingView question={each.question} against={currentOf(each.variant)} />
              <p className="font-medium tabular-nums">{resultOf(each)}</p>
            </Card>
          ));
        }}
      </Loaded>
    </Dialog>
  );
}
