"use client";

import { Download } from "lucide-react";
import type { ReactNode } from "react";
import { apiUrl } from "@/components/api/client";
import { setPath } from "@/components/api/paths";
import { useApi } from "@/components/api/use-api";
import { LabelBadge, SOURCE_WORDS } from "@/components/cases/label-badge";
import { Badge } from "@/components/ui/badge";
import { buttonClasses, TextLink } from "@/components/ui/button";
import { Card, Column, Heading } from "@/components/ui/card";
import { Loaded } from "@/components/ui/loaded";
import { Notice } from "@/components/ui/notice";
import { Table } from "@/components/ui/table";
import { plural } from "@/lib/base/text/format";
import type { CaseRow } from "@/lib/cases/labelled-cases";
import { describeNeed } from "@/lib/labelling/describe-need";
import type { SetReport } from "@/lib/labelling/set-report";
import { SetActions } from "./set-actions";
import { SetScreen } from "./set-screen";

const LISTED = 50;

function CaseLink({ row }: { row: CaseRow }): ReactNode {
  return <TextLink href={`${setPath(row.set)}?case=${encodeURIComponent(row.id)}`}>{row.place}</TextLink>;
}

function Disagreements({ disagreements }: SetReport): ReactNode {
  const rows = disagreements.map(({ case: row, labels }) => ({
    key: row.id,
    cells: [
      <CaseLink key="place" row={row} />,
      row.headline,
      labels.map(({ by, label, note }) => (
        <p key={by ?? ""} className="py-0.5">
          <LabelBadge label={label} /> {by ?? "someone"} <span className="text-muted">{note}</span>
        </p>
      )),
    ],
  }));
  return (
    <>
      <Heading>Disagreements between people ({rows.length})</Heading>
      <p className="text-muted">
        {rows.length > 0
          ? "The later label counts. Label the case once more to settle it."
          : "None. They appear when two people label one case differently."}
      </p>
      {rows.length > 0 && (
        <Card>
          <Table head={["Place", "Case", "Labels"]} rows={rows} />
        </Card>
      )}
    </>
  );
}

function Duplicates({ duplicates }: SetReport): ReactNode {
  const rows = duplicates.slice(0, LISTED).map(({ cases, conflicting, acrossSplits }) => ({
    key: cases[0]?.id ?? "",
    cells: [
      cases[0]?.headline,
      cases.slice(0, 5).map((row) => (
        <p key={row.id}>
          <CaseLink row={row} />
        </p>
      )),
      cases.length,
      <span key="risks" className="flex gap-1">
        {conflicting && <Badge tone="bad">labels differ</Badge>}
        {acrossSplits && <Badge tone="warn">in both splits</Badge>}
      </span>,
    ],
  }));
  return (
    <>
      <Heading>Duplicates ({duplicates.length})</Heading>
      <p className="text-muted">
        {rows.length > 0
          ? "The same code in several places. One that is in both splits flatters the holdout."
          : "None: no two cases hold the same code."}
        {duplicates.length > LISTED && ` These are the first ${LISTED}.`}
      </p>
      {rows.length > 0 && (
        <Card>
          <Table head={["Case", "Places", "Copies", "Risk"]} rows={rows} />
        </Card>
      )}
    </>
  );
}

function Summary(report: SetReport): ReactNode {
  const { set, balance, sources, suggested, needs } = report;
  const exports = (["csv", "jsonl"] as const).map((format) => (
    <a
      key={format}
      download
      href={apiUrl("/sets/[name]/export", { name: set, query: { format } })}
      className={buttonClasses()}
    >
      <Download size={14} aria-hidden /> Export {format.toUpperCase()}
    </a>
  ));
  return (
    <Column>
      <Heading actions={exports}>Labels</Heading>
      {needs.map((need) => (
        <Notice key={need.rubric} tone={need.missing.tune + need.missing.holdout > 0 ? "info" : "done"}>
          {describeNeed(need)}
        </Notice>
      ))}
      {suggested > 0 && (
        <Notice>
          A label is suggested for {plural(suggested, "case")}.{" "}
          <TextLink href={setPath(set)}>Confirm or correct them</TextLink>
        </Notice>
      )}
      <div className="grid items-start gap-3 md:grid-cols-[3fr_2fr]">
        <Card aria-label="Balance">
          <Table
            head={["Split", "Cases", "Good", "Bad", "Unlabelled", "Mutants"]}
            rows={(["tune", "holdout", "all"] as const).map((split) => {
              const { cases, good, bad, unlabelled, synthetic } = balance[split];
              return { key: split, cells: [split, cases, good, bad, unlabelled, synthetic] };
            })}
          />
        </Card>
        <Card aria-label="Label sources">
          <Table
            head={["Source", "Good", "Bad"]}
            rows={sources.map(({ source, good, bad }) => ({
              key: source,
              cells: [SOURCE_WORDS[source], good, bad],
            }))}
          />
          {sources.length === 0 && <p className="border-t px-3 py-1.5 text-muted">No labels yet.</p>}
        </Card>
      </div>
      <Disagreements {...report} />
      <Duplicates {...report} />
      <Heading actions={<SetActions name={set} />}>This set</Heading>
    </Column>
  );
}

function LoadedSummary({ set }: { set: string }): ReactNode {
  const query = useApi("/sets/[name]/summary", { name: set });
  return <Loaded query={query}>{(report) => <Summary {...report} />}</Loaded>;
}

export function SummaryScreen(): ReactNode {
  return <SetScreen>{({ name }) => <LoadedSummary set={name} />}</SetScreen>;
}
