import type { ReactNode } from "react";
import { rubricPath } from "@/components/api/paths";
import { Badge } from "@/components/ui/badge";
import { TextLink } from "@/components/ui/button";
import { plural } from "@/lib/base/text/format";
import type { Health } from "@/lib/overview/health";
import type { Broken } from "@/lib/overview/overview";

function Figures({ checks, rejections, alerts, disputes: { waiting, stalled } }: Health): ReactNode {
  return (
    <>
      <span>
        {checks > 0
          ? `This week: ${plural(checks, "check")}, ${plural(rejections, "rejection")}.`
          : "No checks this week."}
      </span>
      {alerts.length > 0 && (
        <Badge tone="warn" title={alerts.map(({ message }) => message).join("\n")}>
          {plural(alerts.length, "alert")}
        </Badge>
      )}
      {waiting > 0 && <Badge tone="accent">{plural(waiting, "dispute waits", "disputes wait")}</Badge>}
      {stalled > 0 && <Badge tone="bad">{plural(stalled, "dispute has", "disputes have")} stalled</Badge>}
    </>
  );
}

/** It keeps its line while it loads, so that the card does not jump. */
export function HealthLine({
  name,
  health,
}: {
  name: string;
  health: Health | Broken | undefined;
}): ReactNode {
  const hasAlerts = health && "alerts" in health && health.alerts.length > 0;
  return (
    <p className="flex min-h-5 flex-wrap items-center gap-2">
      {!health ? (
        <span className="text-muted">Reading this week’s checks…</span>
      ) : "error" in health ? (
        <span className="text-bad wrap-anywhere">{health.error}</span>
      ) : (
        <Figures {...health} />
      )}
      <TextLink href={`${rubricPath(name)}/monitor${hasAlerts ? "/scoreboard" : ""}`}>Monitor</TextLink>
    </p>
  );
}
