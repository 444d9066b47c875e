"use client";

import { parseAsBoolean, parseAsString, useQueryStates } from "nuqs";
import { type ReactNode, useState } from "react";
import { rubricPath } from "@/components/api/paths";
import { useApi } from "@/components/api/use-api";
import { RubricScreen } from "@/components/shell/path-screen";
import { useName } from "@/components/shell/use-name";
import { Badge } from "@/components/ui/badge";
import { Button, LinkButton } from "@/components/ui/button";
import { Toolbar } from "@/components/ui/card";
import { Empty } from "@/components/ui/empty";
import { Input, Select } from "@/components/ui/fields";
import { formatDay } from "@/components/ui/format-moment";
import { Loaded } from "@/components/ui/loaded";
import type { AuditView } from "@/lib/monitor/audit/audit-view";
import { NothingLive } from "../nothing-live";
import { AuditReport } from "./audit-report";
import { DrawDialog } from "./draw-dialog";
import { RatingPane } from "./rating-pane";

const ADDRESS = {
  audit: parseAsString.withDefault(""),
  as: parseAsString.withDefault(""),
  figures: parseAsBoolean.withDefault(false),
  subject: parseAsString,
};

function Audits({ view, onDraw }: { view: AuditView; onDraw: () => void }): ReactNode {
  const [address, go] = useQueryStates(ADDRESS);
  const { audit, rater, rubric } = view;
  if (!audit && view.isGatesAlone) {
    return (
      <Empty
        title="Nothing to audit"
        action={<LinkButton href={`${rubricPath(rubric)}/monitor`}>See the verdicts</LinkButton>}
      >
        The live version has only gates. Code decides those, so there is no judgment to check.
      </Empty>
    );
  }
  if (!audit) {
    return view.liveVersion === null ? (
      <NothingLive name={rubric}>An audit samples what a live version passed.</NothingLive>
    ) : (
      <Empty
        title="No audit yet"
        action={
          <Button look="primary" onClick={onDraw}>
            Draw a sample
          </Button>
        }
      >
        Nobody complains about a wrong pass. To find them, one or two people label a random sample with the
        verdicts hidden.
      </Empty>
    );
  }
  // Someone who could be the second rater sees the first one's totals only by asking.
  const subjects = address.figures && audit.figures ? null : audit.subjects;
  return (
    <>
      <Toolbar>
        <Select
          aria-label="Audit"
          value={audit.id}
          options={view.audits.map(
            ({ id, version, drawnAt }) => [id, `${formatDay(drawnAt)} · v${version} · ${id}`] as const,
          )}
          onChange={(id) => go({ audit: id, subject: null, figures: null })}
        />
        <span className="text-muted">Rating as</span>
        <Input
          key={rater}
          aria-label="Rating as"
          defaultValue={rater ?? ""}
          onKeyDown={(event) => event.key === "Enter" && event.currentTarget.blur()}
          onBlur={({ target }) =>
            target.value !== rater && go({ as: target.value, subject: null, figures: null })
          }
        />
        <span className="mr-auto flex flex-wrap gap-1">
          {audit.raters.map(({ name, answered, finished }) => (
            <Badge key={name} tone={finished ? "good" : "neutral"}>
              {name}: {finished ? "finished" : `${answered} of ${audit.size}`}
            </Badge>
          ))}
        </span>
        {audit.subjects && audit.figures && (
          <Button onClick={() => go({ figures: !address.figures })}>
            {address.figures ? "Rate it too" : "Show the figures instead"}
          </Button>
        )}
        {!view.isGatesAlone && <Button onClick={onDraw}>Draw another</Button>}
      </Toolbar>
      {subjects ? (
        <RatingPane
          key={`${audit.id} ${rater}`}
          view={view}
          who={{ audit: audit.id, as: rater ?? undefined }}
          subjects={subjects}
        />
      ) : (
        <AuditReport view={view} />
      )}
    </>
  );
}

export function AuditScreen(): ReactNode {
  const name = useName();
  const [{ audit, as }, go] = useQueryStates(ADDRESS);
  const [isDrawing, setDrawing] = useState(false);
  const query = useApi("/rubrics/[name]/audit", { name, query: { audit, as } });
  function open(drawn: string): void {
    setDrawing(false);
    void go({ audit: drawn, subject: null, figures: null });
  }
  return (
    <RubricScreen name={name}>
      <Loaded query={query}>{(view) => <Audits view={view} onDraw={() => setDrawing(true)} />}</Loaded>
      {isDrawing && <DrawDialog name={name} onDrawn={open} onClose={() => setDrawing(false)} />}
    </RubricScreen>
  );
}
