"use client";

import { SlidersHorizontal } from "lucide-react";
import { parseAsInteger, useQueryState } from "nuqs";
import { type ReactNode, useState } from "react";
import { rubricPath } from "@/components/api/paths";
import { useApi } from "@/components/api/use-api";
import { RubricScreen } from "@/components/shell/path-screen";
import { useName } from "@/components/shell/use-name";
import { Button, LinkButton } from "@/components/ui/button";
import { Column, Toolbar } from "@/components/ui/card";
import { Empty } from "@/components/ui/empty";
import { Select } from "@/components/ui/fields";
import { Loaded } from "@/components/ui/loaded";
import { Warnings } from "@/components/ui/notice";
import { Segments } from "@/components/ui/segments";
import type { Scoreboard } from "@/lib/monitor/scoreboard/read-scoreboard";
import { DEFAULT_WEEKS } from "@/lib/monitor/scoreboard/weeks";
import { AddLogButton } from "../add-log-button";
import { AlertList } from "./alert-list";
import { LimitsDialog } from "./limits-dialog";
import { MeasureCards } from "./measure-cards";
import { WeekTable } from "./week-table";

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
      <Column width="wide">
        <AlertList {...board} />
        <Warnings of={notes} />
        {versions.length > 0 ? (
          <>
            <MeasureCards board={board} version={version} />
            <WeekTable weeks={weeks} version={version} />
          </>
        ) : (
          <Empty
            title="No checks in these weeks"
            action={
              <LinkButton href={`${rubricPath(rubric)}/versions`}>See the version and its hooks</LinkButton>
            }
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
  const query = useApi(
    "/rubrics/[name]/scoreboard",
    { name, query: { weeks: span } },
    { keepPrevious: true },
  );
  return (
    <RubricScreen name={name}>
      <Loaded query={query}>{(board) => <Board board={board} span={span} onSpan={setSpan} />}</Loaded>
    </RubricScreen>
  );
}
