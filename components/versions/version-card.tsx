import clsx from "clsx";
import type { ReactNode } from "react";
import { ApproachView } from "@/components/cases/approach-view";
import { RefutationTable } from "@/components/challenge/refutation-table";
import { Card } from "@/components/ui/card";
import { formatMoment } from "@/components/ui/format-moment";
import { Warnings } from "@/components/ui/notice";
import { formatScore, plural } from "@/lib/base/text/format";
import { settingsOf } from "@/lib/publishing/version-diff";
import type { Version } from "@/lib/rubrics/version-schema";
import { EvidenceTable } from "./evidence-table";

export function VersionCard({ version, children }: { version: Version; children: ReactNode }): ReactNode {
  const { evidence, variant, passWhen } = version;
  const beaten = [...evidence.rivals, ...(evidence.otherRivals ?? [])].filter((rival) => rival.beaten);
  const facts = [
    ...Object.entries(settingsOf(version)),
    ["Beat", beaten.map(({ id, auc }) => `${id} (AUC ${formatScore(auc)})`).join(", ")],
    ["Holdout", variant && `opened ${plural(evidence.holdoutOpenings, "time")}`],
    ["Reason", evidence.reason],
  ].filter(([, value]) => value);

  return (
    <Card aria-label={`Version ${version.version}`}>
      <div className="flex min-h-11.5 flex-wrap items-center gap-2 border-b px-4 py-2">
        <h3 className="font-mono font-semibold">
          v{version.version} {version.variant ?? "gates alone"}
        </h3>
        <span className="mr-auto text-muted">
          {formatMoment(evidence.publishedAt)}
          {evidence.publishedBy && `, by ${evidence.publishedBy}`}
        </span>
        {children}
      </div>
      <div className={clsx("grid gap-4 p-4", variant && "lg:grid-cols-[2fr_3fr]")}>
        <ApproachView approach={version} passWhen={passWhen} />
        <div className="flex min-w-0 flex-col gap-3">
          {variant && <EvidenceTable evidence={evidence} />}
          <dl className="grid grid-cols-[auto_1fr] gap-x-4 gap-y-1">
            {facts.map(([name, value]) => (
              <div key={name} className="contents">
                <dt className="text-muted">{name}</dt>
                <dd className="whitespace-pre-line wrap-anywhere">{value}</dd>
              </div>
            ))}
          </dl>
          {version.challenge && (
            <RefutationTable
              caption="Refuted by the challenge in the holdout"
              evidence={version.challenge.evidence.holdout}
            />
          )}
          <Warnings of={evidence.warnings} />
        </div>
      </div>
    </Card>
  );
}
