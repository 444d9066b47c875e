"use client";

import { useQueryClient } from "@tanstack/react-query";
import { parseAsString, useQueryState } from "nuqs";
import { type ReactNode, useState } from "react";
import { send } from "@/components/api/client";
import { rubricPath } from "@/components/api/paths";
import { saveInTurn } from "@/components/api/saves";
import { useApi } from "@/components/api/use-api";
import { catchUp } from "@/components/api/use-changes";
import { CaseList, steppingKeys } from "@/components/cases/case-list";
import { SCROLL_KEYS } from "@/components/code/code-pane";
import { askBeforeRelabelling } from "@/components/label/ask-before-relabelling";
import { UNDO_KEY, UndoButton } from "@/components/label/undo-button";
import { RubricScreen } from "@/components/shell/path-screen";
import { useName } from "@/components/shell/use-name";
import { Kbd } from "@/components/ui/badge";
import { Button, LinkButton } from "@/components/ui/button";
import { Toolbar } from "@/components/ui/card";
import { Empty } from "@/components/ui/empty";
import { Keys } from "@/components/ui/keys";
import { Loaded } from "@/components/ui/loaded";
import { Segments } from "@/components/ui/segments";
import type { Label } from "@/lib/base/files/label-schema";
import { plural } from "@/lib/base/text/format";
import { verdictRowOf } from "@/lib/monitor/verdicts/logged-verdict";
import type { ListedVerdict, VerdictsView } from "@/lib/monitor/verdicts/verdicts-view";
import { AddLogButton } from "./add-log-button";
import { DisputeDialog } from "./dispute-dialog";
import { OpenedVerdict, OutcomeBadge, useVerdict } from "./opened-verdict";

function Verdicts({ name, view }: { name: string; view: VerdictsView }): ReactNode {
  const [id, open] = useQueryState("verdict", parseAsString);
  // The row itself, since a verdict that arrives meanwhile may become the open one.
  const [disputed, setDisputed] = useState<ListedVerdict>();
  const client = useQueryClient();
  const isAsked = (row: ListedVerdict) => row.id === id || row.bounces?.includes(id ?? "");
  // A link may name a verdict that is too old to be listed, or that this machine never had.
  const isUnlisted = id !== null && !view.rejections.some(isAsked) && !view.others.some(isAsked);
  const { data: unlisted, error: unknown } = useVerdict(isUnlisted ? id : undefined);
  const older = unlisted?.rubric === name ? [{ ...verdictRowOf(unlisted), label: null }] : [];
  const isOther = older.length > 0 || view.others.some(isAsked) || view.rejections.length === 0;
  const rows: ListedVerdict[] = isOther ? [...view.others, ...older] : view.rejections;
  const current = id === null ? rows[0] : rows.find(isAsked);
  const onlyAsks =
    view.rejections.length > 0 && view.rejections.every(({ verdict }) => verdict === "advisory");
  const hasCode = current !== undefined && current.gate === null;
  const give = (label: Label) => async () => {
    if (
      !hasCode ||
      !(await askBeforeRelabelling([{ personLabel: current.label, pinned: current.pinned }], label))
    )
      return;
    const run = () =>
      send("POST", "/rubrics/[name]/verdicts", { name }, { id: current.id, label }).then(() =>
        catchUp(client),
      );
    await saveInTurn({ key: `keep ${current.id}`, what: `The label of "${current.headline}"`, run });
  };
  const canDispute = hasCode && current.score !== null;

  return (
    <>
      <Toolbar>
        <Segments
          label="Verdicts to list"
          value={isOther ? "others" : "rejections"}
          onChange={(next) => open(view[next][0]?.id ?? null)}
          options={[
            ["rejections", `${onlyAsks ? "For review" : "Rejected or stopped"} ${view.rejections.length}`],
            ["others", `All others ${view.others.length}`],
          ]}
        />
        <span className="mr-auto text-muted">
          {view.unreadable > 0 && `${plural(view.unreadable, "line")} of the log could not be read.`}
        </span>
        <AddLogButton />
        <Keys
          shortcuts={[
            ...steppingKeys(rows, current?.id, open),
            { keys: ["g"], does: "Keep it as a good case", run: give("pass") },
            { keys: ["b"], does: "Keep it as a bad case", run: give("fail") },
            { keys: ["d"], does: "Dispute the verdict", run: () => canDispute && setDisputed(current) },
          ]}
          others={[UNDO_KEY, SCROLL_KEYS]}
        />
      </Toolbar>
      {current ? (
        <div className="flex min-h-0 flex-1">
          <div className="flex w-list min-w-96 shrink-0 flex-col border-r">
            <CaseList
              rows={rows}
              currentId={current.id}
              onOpen={open}
              aside={(row) => <OutcomeBadge row={row} />}
            />
          </div>
          <div className="flex min-w-0 flex-1 flex-col">
            <OpenedVerdict row={current} />
            <div className="flex shrink-0 items-center gap-2 border-t bg-surface px-3 py-2">
              <Button look="good" disabled={!hasCode} onClick={give("pass")}>
                Keep as good <Kbd>G</Kbd>
              </Button>
              <Button look="bad" disabled={!hasCode} onClick={give("fail")}>
                Keep as bad <Kbd>B</Kbd>
              </Button>
              <Button disabled={!canDispute} onClick={() => setDisputed(current)}>
                Dispute <Kbd>D</Kbd>
              </Button>
              <UndoButton
                set={current.set ?? [...view.rejections, ...view.others].find(({ set }) => set)?.set}
              />
            </div>
          </div>
          {disputed && <DisputeDialog row={disputed} onClose={() => setDisputed(undefined)} />}
        </div>
      ) : isUnlisted ? (
        (unknown || unlisted) && (
          <Empty
            title="No such verdict"
            action={<Button onClick={() => open(null)}>See the verdicts that are here</Button>}
          >
            This rubric’s log on this machine has no verdict “{id}”. If it came from the Action, add that
            run’s log.
          </Empty>
        )
      ) : (
        <Empty
          title="No verdicts yet"
          action={
            <LinkButton href={`${rubricPath(name)}/versions`}>See the version and its hooks</LinkButton>
          }
        >
          They appear once a hook has checked a commit against a live version, or when you add a log from the
          Action.
        </Empty>
      )}
    </>
  );
}

export function VerdictsScreen(): ReactNode {
  const name = useName();
  const query = useApi("/rubrics/[name]/verdicts", { name });
  return (
    <RubricScreen name={name}>
      <Loaded query={query}>{(view) => <Verdicts name={name} view={view} />}</Loaded>
    </RubricScreen>
  );
}
