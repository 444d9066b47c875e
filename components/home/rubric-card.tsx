import Link from "next/link";
import type { ReactNode } from "react";
import { rubricPath } from "@/components/api/paths";
import { Distribution } from "@/components/charts/distribution";
import { ThresholdLine } from "@/components/charts/threshold-line";
import { nextStepLink } from "@/components/shell/next-step";
import { Badge } from "@/components/ui/badge";
import { LinkButton } from "@/components/ui/button";
import { Card } from "@/components/ui/card";
import { plural } from "@/lib/base/text/format";
import type { Health } from "@/lib/overview/health";
import type { RubricSummary } from "@/lib/overview/overview";
import { firstSetOf } from "@/lib/rubrics/first-set";
import { HealthLine } from "./health-line";
import { useHealth } from "./use-health";

function nextStepOf(
  { name, sets, next }: RubricSummary,
  disputes: Health["disputes"] | undefined,
): { text: string; href: string } {
  const href = `${rubricPath(name)}/monitor/disputes`;
  if (disputes?.waiting) return { text: `Settle ${plural(disputes.waiting, "dispute")}`, href };
  if (disputes?.stalled) return { text: `Take up ${plural(disputes.stalled, "stalled dispute")}`, href };
  return nextStepLink(name, firstSetOf({ name, sets }), next);
}

export function RubricCard({ rubric }: { rubric: RubricSummary }): ReactNode {
  const { name, title, subject, live, focus, balance, passWhen, isRecorded, gates, asks } = rubric;
  const health = useHealth(rubric);
  const step = nextStepOf(rubric, health && "disputes" in health ? health.disputes : undefined);
  return (
    <Card aria-label={title} className="grid gap-4 p-4 md:grid-cols-2">
      <div className="flex min-w-0 flex-col items-start gap-1.5">
        <h3 className="flex flex-wrap items-center gap-2 text-base font-semibold">
          <Link href={rubricPath(name)} className="hover:underline">
            {title}
          </Link>
          {live ? (
            <Badge tone={live.expired ? "warn" : "good"}>
              v{live.version} {live.expired ? "expired" : `live, ${live.mode}`}
            </Badge>
          ) : (
            <Badge>draft</Badge>
          )}
        </h3>
        <p className="text-muted">
          <span className="font-mono">{name}</span> {asks ? `judges each ${subject}` : "is gates alone"}
          {asks && gates.length > 0 && `, after ${plural(gates.length, "gate")}`}
          {(asks || balance.cases > 0) && `. ${plural(balance.cases, "case")}`}
          {balance.byModel > 0 &&
            `, ${balance.byModel === balance.cases ? "all" : balance.byModel} model-labelled`}
          {balance.unlabelled > 0 && `, ${balance.unlabelled} unlabelled`}.
        </p>
        {focus && <p>{focus.summary}</p>}
        {live && <HealthLine name={name} health={health} />}
        <div className="mt-auto pt-1">
          <LinkButton href={step.href}>{step.text} →</LinkButton>
        </div>
      </div>
      {focus ? (
        <div className="min-w-0">
          <div className="relative">
            <Distribution scores={focus.scores} mutants={focus.mutants.scores} height={124} />
            <ThresholdLine threshold={focus.threshold} passWhen={passWhen} />
          </div>
          <p className="truncate pl-9.5 text-[11px] text-muted" title={focus.scorer ?? undefined}>
            <span className="text-good">▲ good</span> <span className="text-bad">▼ bad</span> ·{" "}
            {isRecorded && focus.kind === "wording" ? "recorded from" : "scored by"} {focus.scorer}
          </p>
        </div>
      ) : !asks ? (
        <ul className="flex min-w-0 flex-col justify-center gap-1 rounded-md border p-3 font-mono text-xs wrap-anywhere">
          {[...new Set(gates)].map((rule) => (
            <li key={rule}>{rule}</li>
          ))}
        </ul>
      ) : (
        <p className="flex items-center justify-center rounded-md border border-dashed p-6 text-muted">
          A chart appears once good and bad cases are scored.
        </p>
      )}
    </Card>
  );
}
