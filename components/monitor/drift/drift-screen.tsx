"use client";

import type { ReactNode } from "react";
import { rubricPath } from "@/components/api/paths";
import { useApi } from "@/components/api/use-api";
import { LiveChart } from "@/components/charts/live-chart";
import { RubricScreen } from "@/components/shell/path-screen";
import { useName } from "@/components/shell/use-name";
import { LinkButton } from "@/components/ui/button";
import { Column, Heading } from "@/components/ui/card";
import { Aside, FigureCard } from "@/components/ui/figure-card";
import { Loaded } from "@/components/ui/loaded";
import { Notice } from "@/components/ui/notice";
import { plural } from "@/lib/base/text/format";
import type { LiveScores } from "@/lib/monitor/drift/live-scores";
import { NothingLive } from "../nothing-live";
import { VerifyCard } from "./verify-card";

function ScoresCard({ name, scores }: { name: string; scores: LiveScores }): ReactNode {
  const { calibrated, live, pileUp, threshold, otherModel, model } = scores;
  const evidence = [...calibrated.good, ...calibrated.bad];
  const charts = [
    { label: `Calibrated: ${plural(evidence.length, "case")}`, scores: evidence, fill: "var(--color-muted)" },
    { label: `Live: ${plural(live.length, "subject")}`, scores: live, fill: "var(--color-accent)" },
  ];
  return (
    <FigureCard
      title="Live scores beside the calibrated ones"
      method="Fisher’s exact test, one-sided at 1%, on the share of passes in the shaded band. Each subject counts once."
      actions={
        pileUp.piled && <LinkButton href={`${rubricPath(name)}/monitor/audit`}>Audit what passed</LinkButton>
      }
    >
      <Notice tone={pileUp.piled ? "warn" : "info"}>{pileUp.summary}</Notice>
      {otherModel > 0 && (
        <Notice tone="warn">
          Left out: {plural(otherModel, "subject")} scored by another model than {model}. Verify the version.
        </Notice>
      )}
      {charts.map((chart) => (
        <div key={chart.fill}>
          <h4 className="font-medium">{chart.label}</h4>
          {chart.scores.length > 0 ? (
            <LiveChart {...chart} threshold={threshold} pileUp={pileUp} />
          ) : (
            <Aside>
              Scores appear here as the hook runs, or when you add a log from the Action under Verdicts.
            </Aside>
          )}
        </div>
      ))}
      <Aside>The shaded band is the fifth of the passing side that lies nearest to the threshold.</Aside>
    </FigureCard>
  );
}

export function DriftScreen(): ReactNode {
  const name = useName();
  const query = useApi("/rubrics/[name]/drift", { name });
  return (
    <RubricScreen name={name}>
      <Loaded query={query}>
        {({ version, scores }) =>
          version === null ? (
            <NothingLive name={name}>Drift is measured against a published version’s evidence.</NothingLive>
          ) : (
            <Column>
              <Heading>Drift of v{version}</Heading>
              <VerifyCard key={version} name={name} />
              {scores && <ScoresCard name={name} scores={scores} />}
            </Column>
          )
        }
      </Loaded>
    </RubricScreen>
  );
}
