import { LockOpen } from "lucide-react";
import { type ReactNode, useState } from "react";
import { useSend } from "@/components/api/use-api";
import { Button } from "@/components/ui/button";
import { Dialog, DialogActions } from "@/components/ui/dialog";
import { Aside, FigureCard, TableArea } from "@/components/ui/figure-card";
import { formatMoment } from "@/components/ui/format-moment";
import { ErrorNotice, Notice } from "@/components/ui/notice";
import { Table } from "@/components/ui/table";
import { describeBound, describeOpenings } from "@/lib/tuning/figures/describe";
import type { Figures } from "@/lib/tuning/figures/read-figures";
import { LeaderboardTable } from "./leaderboard-table";

function OpenedHoldout({ figures }: { figures: Figures }): ReactNode {
  const { leaderboard, detail, target } = figures;
  if (!leaderboard) return null;
  const chosen = leaderboard.standings.find(({ id }) => id === detail?.id);
  return (
    <>
      {chosen && <Notice>{describeBound(chosen, target)}</Notice>}
      <LeaderboardTable label="Holdout results" leaderboard={leaderboard} figures={figures} />
      <Aside>
        As it stood when opened, at the tune split’s thresholds. It stays until you leave this page. Picking
        the best row here would flatter that row.
      </Aside>
    </>
  );
}

/** What an opening shows is kept in this component alone, never in the address or the query cache. */
export function HoldoutCard({ rubric, figures }: { rubric: string; figures: Figures }): ReactNode {
  const { holdout, leaderboard, detail } = figures;
  const [isAsking, setAsking] = useState(false);
  const open = useSend("POST", "/rubrics/[name]/holdout", { name: rubric });
  const close = () => setAsking(false);
  const isEmpty = holdout.good + holdout.bad === 0;

  return (
    <FigureCard
      title="The holdout"
      method="About a third of the groups of cases, chosen by hash. Its claim is a one-sided 95% Clopper-Pearson bound."
      actions={
        <Button icon={LockOpen} disabled={isEmpty} onClick={() => setAsking(true)}>
          Open the holdout…
        </Button>
      }
    >
      <p>
        {describeOpenings(holdout)}{" "}
        {isEmpty ? "Label more cases to fill it." : "Open it once you have chosen a wording."}
      </p>
      {open.data && <OpenedHoldout figures={open.data} />}
      {holdout.openings.length > 0 && (
        <TableArea label="Openings">
          <Table
            head={["Opened", "By", "Through", "Wordings shown"]}
            rows={holdout.openings
              .map(({ at, by, through, wordings }, index) => ({
                key: String(index),
                cells: [
                  formatMoment(at),
                  by ?? "unknown",
                  through ?? "unknown",
                  wordings?.join(", ") ?? "not recorded",
                ],
              }))
              .reverse()}
          />
        </TableArea>
      )}
      {isAsking && (
        <Dialog title="Open the holdout?" onClose={close}>
          <p>
            These cases are a fair test of {detail?.title} only while they have not shaped it. Each look, and
            each edit made after one, makes them less fair.
          </p>
          <p>The judge is first asked for any holdout scores that this wording and the baseline lack.</p>
          <p>
            The opening is recorded with your name in <code>rubrics/{rubric}/events.jsonl</code>, and counted
            in the evidence of every later version.
          </p>
          <ErrorNotice error={open.error} />
          <DialogActions>
            <Button data-autofocus onClick={close}>
              Keep it closed
            </Button>
            <Button
              look="primary"
              disabled={open.isPending}
              onClick={() =>
                open.mutate({ variant: detail?.id, baseline: leaderboard?.baseline.id }, { onSuccess: close })
              }
            >
              {open.isPending ? "Scoring…" : "Open and record"}
            </Button>
          </DialogActions>
        </Dialog>
      )}
    </FigureCard>
  );
}
