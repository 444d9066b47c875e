import clsx from "clsx";
import { useRouter } from "next/navigation";
import { type ReactNode, useState } from "react";
import { reviewPath, rubricPath } from "@/components/api/paths";
import { useApi, useSend } from "@/components/api/use-api";
import { StateView } from "@/components/code/state-view";
import { Badge } from "@/components/ui/badge";
import { Button, LinkButton, TextLink } from "@/components/ui/button";
import { Card } from "@/components/ui/card";
import { FormDialog } from "@/components/ui/form-dialog";
import { formatDay } from "@/components/ui/format-moment";
import { Loaded } from "@/components/ui/loaded";
import { ErrorNotice } from "@/components/ui/notice";
import { formatScore } from "@/lib/base/text/format";
import { STAGES, STALLED_AFTER_DAYS } from "@/lib/monitor/disputes/dispute-stages";
import type { Dispute } from "@/lib/monitor/disputes/disputes";
import type { DisputeAction } from "@/lib/monitor/disputes/settle-dispute";
import { LIVE } from "@/lib/rubrics/live-wording";

function Stages({ stage }: Dispute): ReactNode {
  const reached = Object.keys(STAGES).indexOf(stage);
  return (
    <ol aria-label="Progress" className="grid grid-cols-5 gap-1 text-xs">
      {Object.values(STAGES).map((title, index) => (
        <li
          key={title}
          aria-current={index === reached ? "step" : undefined}
          className={clsx("border-t-3 pt-1", index <= reached ? "border-accent font-medium" : "text-muted")}
        >
          {index <= reached && "✓ "}
          {title}
        </li>
      ))}
    </ol>
  );
}

function Code({ dispute }: { dispute: Dispute }): ReactNode {
  const [isOpen, setOpen] = useState(dispute.stage === "recorded" && !dispute.overruled);
  const query = useApi(
    "/sets/[name]/case",
    isOpen ? { name: dispute.set, query: { id: dispute.case } } : null,
  );
  return (
    <details open={isOpen} onToggle={(event) => setOpen(event.currentTarget.open)} className="border-t">
      <summary className="px-4 py-2 text-muted">The code</summary>
      <Loaded query={query}>
        {(found) => <StateView state={found.state} firstLine={found.origin.line} />}
      </Loaded>
    </details>
  );
}

export function DisputeCard({ dispute }: { dispute: Dispute }): ReactNode {
  const { stage, overruled, stalled, label, proposal, variant, changedVerdict: seen } = dispute;
  const router = useRouter();
  const [isWithdrawing, setWithdrawing] = useState(false);
  const base = rubricPath(dispute.rubric);
  const settle = useSend("PUT", "/rubrics/[name]/disputes", { name: dispute.rubric });
  const reviewOf = (id: string) =>
    reviewPath(dispute.rubric, { variant: id, against: LIVE, list: "pinned", case: dispute.case });
  const act = (action: DisputeAction) => () =>
    settle.mutate(
      { case: dispute.case, action },
      { onSuccess: (done) => done.variant && router.push(reviewOf(done.variant)) },
    );

  return (
    <Card aria-label={`Dispute ${dispute.case}`}>
      <div className="flex flex-col gap-3 p-4">
        <div>
          <h2 className="flex items-center gap-2 font-semibold">
            <span className="truncate">{dispute.headline}</span>
            {stalled && <Badge tone="bad">stalled for over {STALLED_AFTER_DAYS} days</Badge>}
            {dispute.waiverStands ? (
              <Badge tone="warn" title="The check lets this exact code through">
                waived
              </Badge>
            ) : (
              dispute.waived && <Badge>waiver ended</Badge>
            )}
            {overruled && <Badge>overruled</Badge>}
            {dispute.undoneBy !== null && <Badge tone="bad">undone by v{dispute.undoneBy}</Badge>}
          </h2>
          <p className="text-xs text-muted wrap-anywhere">
            {dispute.place} · v{dispute.version} wrongly {label === "pass" ? "rejected" : "passed"} it with{" "}
            {formatScore(dispute.score)}, said {dispute.by ?? "someone"} on {formatDay(dispute.at)}
          </p>
        </div>
        <blockquote className="border-l-2 pl-3 whitespace-pre-line wrap-anywhere">{dispute.why}</blockquote>
        {!overruled && <Stages {...dispute} />}
        <div className="flex flex-wrap items-center gap-2">
          {seen ? (
            <p className="mr-auto">
              v{seen.version} {label === "pass" ? "passed" : "rejected"} the same code with{" "}
              {formatScore(seen.score)} in{" "}
              <TextLink href={`${base}/monitor?verdict=${seen.id}`}>run {seen.run}</TextLink>.
            </p>
          ) : (
            <p className="mr-auto">{overruled ? "A person sided with the verdict." : dispute.next}</p>
          )}
          {stage === "recorded" && (
            <Button look={overruled ? "plain" : "primary"} onClick={act("confirm")}>
              Confirm and pin
            </Button>
          )}
          {stage === "recorded" && !overruled && <Button onClick={act("overrule")}>Overrule</Button>}
          {stage === "drafted" && variant && (
            <LinkButton href={reviewOf(variant)}>Review {variant}</LinkButton>
          )}
          <Button onClick={() => setWithdrawing(true)}>Withdraw</Button>
        </div>
        {!overruled && !dispute.publishedIn && dispute.isOfWording && (
          <div className="flex items-center justify-between gap-2 rounded-md bg-raised px-3 py-1.5">
            <p className="wrap-anywhere">
              Proposed line, {proposal.side === "trueWhen" ? "true" : "false"} when:{" "}
              <code>{proposal.line}</code>
            </p>
            {stage !== "recorded" && <Button onClick={act("adopt")}>Try it as a variant</Button>}
          </div>
        )}
        <ErrorNotice error={settle.error} />
      </div>
      <Code dispute={dispute} />
      {isWithdrawing && (
        <FormDialog
          title="Withdraw this dispute?"
          action="Withdraw it"
          status={settle}
          onSubmit={act("withdraw")}
          onClose={() => setWithdrawing(false)}
        >
          <p>
            It leaves this list
            {stage !== "recorded" && ". If it was you who confirmed it, its case loses that label and pin"}.
            {dispute.waiverStands && " Its waiver ends."} You can dispute the verdict again.
          </p>
        </FormDialog>
      )}
    </Card>
  );
}
