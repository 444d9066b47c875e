import type { ReactNode } from "react";
import { rubricPath } from "@/components/api/paths";
import { TextLink } from "@/components/ui/button";
import { Notice } from "@/components/ui/notice";
import type { Alert } from "@/lib/monitor/scoreboard/alerts";
import type { Scoreboard } from "@/lib/monitor/scoreboard/read-scoreboard";

/** The page on which each alert is dealt with. */
const PAGES: Record<Alert["kind"], [string, string]> = {
  rejectionRate: ["/monitor", "Verdicts"],
  minAddressedShare: ["/monitor", "Verdicts"],
  duplicateShare: ["/monitor", "Verdicts"],
  disputedShare: ["/monitor/disputes", "Disputes"],
  repeats: ["/monitor/disputes", "Disputes"],
  stalled: ["/monitor/disputes", "Disputes"],
  minPrecision: ["/versions", "Versions"],
  uncheckedShare: ["/versions", "Versions"],
  expired: ["/monitor/audit", "Audit"],
  expiring: ["/monitor/audit", "Audit"],
  latencyMs: ["", "Calibrate"],
  weeklyCost: ["", "Calibrate"],
};

export function AlertList({ rubric, release, alerts }: Scoreboard): ReactNode {
  if (!release) return null;
  if (alerts.length === 0)
    return Object.keys(release.limits ?? {}).length > 0 ? (
      <Notice tone="done">No alerts: v{release.version} kept within its limits this week and last.</Notice>
    ) : (
      <Notice>No limits are set. Choose them now, before a bad week makes any figure look acceptable.</Notice>
    );
  return (
    <section aria-label="Alerts" className="flex flex-col gap-2">
      {alerts.map(({ kind, message, action }) => (
        <Notice key={kind} tone="warn">
          <p className="font-medium">{message}</p>
          {action} <TextLink href={rubricPath(rubric) + PAGES[kind][0]}>Open {PAGES[kind][1]}</TextLink>
        </Notice>
      ))}
    </section>
  );
}
