"use client";

import { SlidersHorizontal } from "lucide-react";
import { parseAsInteger, useQueryState } from "nuqs";
import { type ReactNode, useState } from "react";
import { rubricPath } from "@/components/api/paths";
import { useApi } from "@/components/api/use-api";
import { useName } from "@/components/shell/use-name";
import { Button, LinkButton } from "@/components/ui/button";
import { Card, Column, Toolbar } from "@/components/ui/card";
import { Empty } from "@/components/ui/empty";
import { Select } from "@/components/ui/fields";
import { Aside } from "@/components/ui/figure-card";
import { Loaded } from "@/components/ui/loaded";
import { Warnings } from "@/components/ui/notice";
import { Segments } from "@/components/ui/segments";
import { type Figure, MEASURES } from "@/lib/monitor/scoreboard/measures";
import type { Scoreboard } from "@/lib/monitor/scoreboard/read-scoreboard";
import { DEFAULT_WEEKS } from "@/lib/monitor/scoreboard/weeks";
import { AddLogButton } from "../add-log-button";
import { MonitorScreen } from "../monitor-screen";
import { AlertList } from "./alert-list";
import { LimitsDialog } from "./limits-dialog";
import { WeekChart } from "./week-chart";
import { WeekTable } from "./week-table";

const CHECKS: Figure = {
  title: "Checks",
  meaning: "Runs that had something to judge. A dotted line marks where a version went live.",
  unit: "count",
  read: ({ checks }) => checks,
};

function Charts({ board, version }: { board: Scoreboard; version: number | null }): ReactNode {
  const charts = [
    { measure: CHECKS, limit: undefined },
    ...MEASURES.map((measure) => ({ measure, limit: board.release?.limits?.[measure.limit] })),
  ];
  return (
    <div className="grid gap-3 md:grid-cols-2 xl:grid-cols-4">
      {charts.map(({ measure, limit }, index) => (
        <Card
          key={measure.title}
          aria-label={measure.title}
          className={`flex flex-col p-3 ${index < 2 ? "xl:col-span-2" : ""}`}
        >
          <h2 className="font-semibold">{measure.title}</h2>
          <div className="mb-auto pb-1">
            <Aside>{measure.meaning}</Aside>
          </div>
          <WeekChart measure={measure} weeks={board.weeks} version={version} limit={limit} />
        </Card>
      ))}
    </div>
  );
}

function Board({
  board,
  span,
  onSpan,
}: {
  board: Scoreboard;
  span: number;
  onSpan: (weeks: number) => void;
}): ReactNode {
  const [asked, setVersion] = useQueryState("version", parseAsInteger);
  const [isEditing, setEditing] = useState(false);
  const { rubric, release, weeks, notes } = board;
  const versions = [...new Set(weeks.flatMap((week) => week.versions.map((each) => each.version)))].sort(
    (a, b) => b - a,
  );
  const version = versions.find((each) => each === asked) ?? null;
  return (
    <>
      <Toolbar>
        <Segments
          label="Weeks to show"
          value={String(span)}
          onChange={(next) => onSpan(Number(next))}
          options={[DEFAULT_WEEKS, 26, 52].map((count) => [String(count), `${count} weeks`] as const)}
        />
        <Select
          aria-label="Version"
          className="mr-auto"
          value={String(version ?? "")}
          onChange={(next) => setVersion(next ? Number(next) : null)}
          options={[["", "All versions"], ...versions.map((each) => [String(each), `v${each}`] as const)]}
        />
        <AddLogButton />
        <Button icon={SlidersHorizontal} disabled={!release} onClick={() => setEditing(true)}>
          Set limits
        </Button>
      </Toolbar>
      <Column wide>
        <AlertList {...board} />
        <Warnings of={notes} />
        {versions.length > 0 ? (
          <>
            <Charts board={board} version={version} />
            <WeekTable weeks={weeks} version={version} />
          </>
        ) : (
          <Empty
            title="No checks in these weeks"
            action={<LinkButton href={`${rubricPath(rubric)}/versions`}>Publish and install</LinkButton>}
          >
            The figures appear as the hook runs, or when you add a log from the Action.
          </Empty>
        )}
      </Column>
      {isEditing && (
        <LimitsDialog name={rubric} limits={release?.limits ?? {}} onClose={() => setEditing(false)} />
      )}
    </>
  );
}

export function ScoreboardScreen(): ReactNode {
  const name = useName();
  const [span, setSpan] = useQueryState("weeks", parseAsInteger.withDefault(DEFAULT_WEEKS));
  const query = useApi<Scoreboard>(`${rubricPath(name)}/scoreboard?weeks=${span}`, { keepPrevious: true });
  return (
    <MonitorScreen name={name}>
      <Loaded query={query}>{(board) => <Board board={board} span={span} onSpan={setSpan} />}</Loaded>
    </MonitorScreen>
  );
}
