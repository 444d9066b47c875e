import type { ReactNode } from "react";
import { Column, Heading } from "@/components/ui/card";
import { Aside, FigureCard, TableArea } from "@/components/ui/figure-card";
import { formatMoment } from "@/components/ui/format-moment";
import { Table } from "@/components/ui/table";
import type { AuditFigures } from "@/lib/audits/figures";
import { plural } from "@/lib/base/text/format";
import type { AuditedCase, AuditView } from "@/lib/monitor/audit/audit-view";
import { ANSWER_WORDS, describeFigures } from "@/lib/monitor/audit/describe";

function Figures({ title, figures }: { title: string; figures: AuditFigures }): ReactNode {
  const { audit, version, population, seed, raters } = figures;
  return (
    <FigureCard
      title={title}
      method="Clopper-Pearson intervals at 95%, and Cohen’s kappa. A subject is bad when either rater says so."
    >
      <dl className="grid grid-cols-[auto_1fr] gap-x-6 gap-y-1.5">
        {describeFigures(figures).map(([name, value]) => (
          <div key={name} className="contents">
            <dt>{name}</dt>
            <dd className="font-medium tabular-nums">{value}</dd>
          </div>
        ))}
      </dl>
      <Aside>
        Audit {audit}, drawn with seed {seed} from {plural(population, "subject")} that v{version} passed.
        Rated by {raters.join(" and ")}.
      </Aside>
    </FigureCard>
  );
}

function Findings({ findings, raters }: { findings: AuditedCase[]; raters: string[] }): ReactNode {
  return (
    <FigureCard
      title="Verdicts that a rater contradicts"
      method="Shown only to people who can no longer rate."
    >
      <TableArea label="Contradicted verdicts">
        <Table
          head={["Verdict", ...raters, "Place", "First line"]}
          rows={findings.map(({ id, passed, answers, place, headline }) => ({
            key: id,
            cells: [
              passed ? "Passed" : "Rejected",
              ...answers.map((answer) => answer && ANSWER_WORDS[answer]),
              place,
              <code key={id}>{headline}</code>,
            ],
          }))}
        />
      </TableArea>
      <Aside>To lead one back into the wording, dispute it under Verdicts.</Aside>
    </FigureCard>
  );
}

export function AuditReport({ view: { audit, attached } }: { view: AuditView }): ReactNode {
  return (
    <Column>
      <Heading>Audit of v{audit?.version}</Heading>
      {audit?.figures && <Figures title="What people found" figures={audit.figures} />}
      {audit?.findings?.length ? (
        <Findings findings={audit.findings} raters={audit.figures?.raters ?? []} />
      ) : null}
      {attached.map(({ at, figures }) => (
        <Figures key={at} title={`Attached to the release of ${formatMoment(at)}`} figures={figures} />
      ))}
    </Column>
  );
}
