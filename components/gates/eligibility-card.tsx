import type { ReactNode } from "react";
import { importPath } from "@/components/api/paths";
import { TextLink } from "@/components/ui/button";
import { Card } from "@/components/ui/card";
import { Table } from "@/components/ui/table";
import { plural } from "@/lib/base/text/format";
import { eligibilityNotes, SHARE_COLUMNS, shareCells } from "@/lib/tuning/eligibility/describe-eligibility";
import type { Eligibility } from "@/lib/tuning/eligibility/eligibility";

const SLIPS_LISTED = 50;

/** What the gates would have made of the imported PRs. */
export function EligibilityCard({ eligibility, set }: { eligibility: Eligibility; set: string }): ReactNode {
  const { rubric, gates, shares, slipped, outside } = eligibility;
  if (!gates.some(({ stops }) => stops)) {
    return (
      <p className="text-muted">
        The workbench runs no command. To try these gates, stage a change and run{" "}
        <span className="font-mono text-ink">rubric gates {rubric} --staged</span>.
      </p>
    );
  }
  if (shares.length === 0) {
    return (
      <p className="text-muted">
        {outside > 0 && "The rubric’s globs match no imported change. "}
        <TextLink href={importPath(set)}>Import PRs</TextLink> to see what share of your history would have
        passed.
      </p>
    );
  }
  return (
    <Card aria-label="History under these gates">
      <Table
        head={SHARE_COLUMNS}
        rows={shares.map((share) => ({ key: `${share.name} ${share.split}`, cells: shareCells(share) }))}
      />
      <p className="border-t px-3 py-2 text-xs text-muted">{eligibilityNotes(eligibility)}</p>
      {slipped.length > 0 && (
        <details className="border-t px-3 py-2">
          <summary className="cursor-pointer font-medium">
            {plural(slipped.length, "bad change")} of the tune split got past every gate
          </summary>
          <ul className="mt-1 flex flex-col gap-0.5">
            {slipped.slice(0, SLIPS_LISTED).map(({ id, place, headline }) => (
              <li key={id} className="truncate">
                <span className="font-mono text-xs text-muted">{place}</span> {headline}
              </li>
            ))}
          </ul>
        </details>
      )}
    </Card>
  );
}
