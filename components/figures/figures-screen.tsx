"use client";

import type { ReactNode } from "react";
import { reviewPath, rubricPath } from "@/components/api/paths";
import { NoQuestion } from "@/components/gates/no-question";
import { RunProblem } from "@/components/runs/run-problem";
import { RunProgressBar } from "@/components/runs/run-progress-bar";
import { useRun } from "@/components/runs/use-run";
import { RubricScreen } from "@/components/shell/path-screen";
import { useName } from "@/components/shell/use-name";
import { Button, LinkButton } from "@/components/ui/button";
import { Column, Heading, Toolbar } from "@/components/ui/card";
import { Empty } from "@/components/ui/empty";
import { Select } from "@/components/ui/fields";
import { Aside, FigureCard } from "@/components/ui/figure-card";
import { Loaded } from "@/components/ui/loaded";
import { Notice } from "@/components/ui/notice";
import { describeCases } from "@/lib/tuning/figures/describe";
import type { FiguresView } from "@/lib/tuning/figures/figures-view";
import { CurveCards } from "./curve-cards";
import { ContradictedCard, NoiseCard } from "./doubt-cards";
import { HoldoutCard } from "./holdout-card";
import { JudgesCard } from "./judges-card";
import { LeaderboardTable } from "./leaderboard-table";
import { SlicesCard } from "./slices-card";
import { type Addressed, useFigures } from "./use-figures";
import { WorthCard } from "./worth-card";

function FigureSheet({
  name,
  view,
  address,
  go,
}: Addressed & { name: string; view: FiguresView }): ReactNode {
  const run = useRun(name);
  const { leaderboard, detail, judges, balance } = view;
  if (view.sides.length === 0) return <NoQuestion rubric={name} />;
  if (!leaderboard?.standings.length || !detail) {
    return (
      <Empty
        title="No figures yet"
        action={
          <LinkButton look="primary" href={rubricPath(name)}>
            Go to Calibrate
          </LinkButton>
        }
      >
        They need labelled cases that a variant has scored. {view.failures[0]}
      </Empty>
    );
  }
  const linkTo = (id: string) => reviewPath(name, { variant: detail.id, case: id });
  const options = view.sides.map(({ id, title }) => [id, title] as const);

  return (
    <>
      <div className="sticky top-0 z-10">
        <Toolbar>
          <label htmlFor="variant" className="text-muted">
            Look into
          </label>
          <Select id="variant" value={detail.id} options={options} onChange={(variant) => go({ variant })} />
          <label htmlFor="baseline" className="ml-2 text-muted">
            Baseline
          </label>
          <Select
            id="baseline"
            value={leaderboard.baseline.id}
            options={options}
            onChange={(baseline) => go({ baseline })}
          />
          {run.status?.isRunning ? (
            <RunProgressBar progress={run.status.progress} onCancel={run.cancel} />
          ) : (
            leaderboard.leftOut + leaderboard.unscored.length > 0 && (
              <Button look="primary" onClick={() => run.start(view.sides.map(({ id }) => id))}>
                Score what is missing
              </Button>
            )
          )}
          <span className="ml-auto text-muted">
            Tune split: {balance.good} good, {balance.bad} bad
            {balance.byModel > 0 && ` (${balance.byModel} model-labelled)`}.
            {detail.kind === "wording" && ` Judge ${view.judge}: ${view.model}`}
          </span>
        </Toolbar>
        <RunProblem run={run} failures={view.failures} />
      </div>
      <Column width="wide">
        <Heading>All variants</Heading>
        <FigureCard
          title="Leaderboard"
          method="Rates: Clopper-Pearson. AUC: Newcombe’s score interval. Fixed against broken: exact McNemar, with Holm’s correction for several challengers."
        >
          <LeaderboardTable label="Standings" leaderboard={leaderboard} figures={view} rubric={name} />
          <Aside>
            On {describeCases(leaderboard)}. Ranges are 95% sure. Variants and thresholds were fitted to these
            cases, so the figures flatter. The holdout is the fair test.
          </Aside>
        </FigureCard>

        <Heading>A closer look at {detail.title}</Heading>
        {detail.reliability.bins.length === 0 ? (
          <Notice>It has scored no labelled case. Score it, or look into another wording.</Notice>
        ) : (
          <>
            <CurveCards detail={detail} judgeKind={view.judgeKind} />
            <SlicesCard slices={detail.slices} />
            <div className="grid gap-3 lg:grid-cols-2">
              <WorthCard worth={detail.worth} address={address} go={go} />
              <NoiseCard view={view} detail={detail} run={run} linkTo={linkTo} />
            </div>
          </>
        )}
        {judges && (
          <JudgesCard
            judges={judges}
            choices={view.otherJudges}
            run={run}
            onChoose={(againstJudge) => go({ againstJudge })}
          />
        )}

        <Heading>Before you publish</Heading>
        <ContradictedCard contradicted={view.contradicted} linkTo={linkTo} />
        <HoldoutCard rubric={name} figures={view} />
      </Column>
    </>
  );
}

export function FiguresScreen(): ReactNode {
  const name = useName();
  const { query, address, go } = useFigures(name);
  return (
    <RubricScreen name={name}>
      <Loaded query={query}>
        {(view) => <FigureSheet name={name} view={view} address={address} go={go} />}
      </Loaded>
      {query.error && Object.values(address).some((value) => value !== null) && (
        <div className="px-4">
          <Button onClick={() => go(null)}>Show the default view</Button>
        </div>
      )}
    </RubricScreen>
  );
}
