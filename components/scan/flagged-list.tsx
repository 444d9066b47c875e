import { useMutation } from "@tanstack/react-query";
import { type ReactNode, useState } from "react";
import { send } from "@/components/api/client";
import { CaseList, steppingKeys } from "@/components/cases/case-list";
import { LabelBadge } from "@/components/cases/label-badge";
import { CodePane, SCROLL_KEYS } from "@/components/code/code-pane";
import { StateView } from "@/components/code/state-view";
import { Badge, Kbd } from "@/components/ui/badge";
import { Button } from "@/components/ui/button";
import { Toolbar } from "@/components/ui/card";
import { Empty } from "@/components/ui/empty";
import { Keys } from "@/components/ui/keys";
import { ErrorNotice } from "@/components/ui/notice";
import type { Label } from "@/lib/base/files/label-schema";
import { formatCount, formatScore } from "@/lib/base/text/format";
import type { Flagged, Scan } from "@/lib/overview/scan/scan";

type Standing = Pick<Flagged, "label" | "source">;

/** What a scan flagged, worst first, each one key away from a label. */
export function FlaggedList({ scan, passWhen }: { scan: Scan; passWhen: boolean }): ReactNode {
  const [saved, setSaved] = useState<ReadonlyMap<string, Standing>>(new Map());
  // The same code may stand twice in one file.
  const rows = scan.flagged.map((each) => ({
    ...each,
    ...saved.get(each.id),
    caseId: each.id,
    id: `${each.place} ${each.id}`,
  }));
  const [openId, open] = useState(rows[0]?.id);
  const [error, setError] = useState<Error | null>(null);
  const current = rows.find(({ id }) => id === openId);
  const { mutate } = useMutation({
    scope: { id: "labels" },
    mutationFn: ({
      row: { caseId: id, group, state, origin },
      label,
    }: {
      row: (typeof rows)[number];
      label: Label | null;
    }) =>
      send(
        "PUT",
        "/rubrics/[name]/scan",
        { name: scan.rubric },
        { case: { id, group, state, origin }, label },
      ),
    onSuccess: ({ label, source }, { row }) =>
      setSaved((all) => new Map(all).set(row.caseId, { label, source })),
    onError: (thrown, { row }) =>
      setError(new Error(`The label of ${row.place} was not saved. ${thrown.message}`)),
  });
  if (!current)
    return (
      <Empty title="It would reject nothing">
        Either the code keeps the rule, or this variant cannot see where it does not.
      </Empty>
    );

  const give = (label: Label | null) => () => {
    if (current.isHeldOut) return;
    mutate({ row: current, label });
    if (label) open(rows[rows.indexOf(current) + 1]?.id ?? current.id);
  };

  return (
    <div className="flex min-h-0 flex-1">
      <div className="flex w-96 shrink-0 flex-col border-r">
        <CaseList
          rows={rows}
          currentId={current.id}
          onOpen={open}
          aside={({ label, score }) => (
            <>
              {label && <LabelBadge label={label} />}
              <span className="font-mono text-xs">{formatScore(score)}</span>
            </>
          )}
        />
        <p className="border-t px-3 py-1.5 text-xs text-muted wrap-anywhere">
          {scan.total > rows.length && `The worst ${rows.length} of ${formatCount(scan.total)}. `}Scored by{" "}
          {scan.model}.
        </p>
      </div>
      <div className="flex min-w-0 flex-1 flex-col">
        <Toolbar>
          {current.isHeldOut ? (
            <Badge>held out, so it cannot be labelled here</Badge>
          ) : (
            <>
              <Button look="bad" onClick={give("fail")}>
                Bad: rightly rejected <Kbd>B</Kbd>
              </Button>
              <Button look="good" onClick={give("pass")}>
                Good: it should pass <Kbd>G</Kbd>
              </Button>
              {current.source === "person" && (
                <Button look="quiet" onClick={give(null)}>
                  Clear <Kbd>C</Kbd>
                </Button>
              )}
            </>
          )}
          <span className="ml-auto" />
          <LabelBadge label={current.label} source={current.source} />
          <Keys
            shortcuts={[
              { keys: ["b"], does: "Bad", run: give("fail") },
              { keys: ["g"], does: "Good", run: give("pass") },
              {
                keys: ["c"],
                does: "Clear your label",
                run: () => current.source === "person" && give(null)(),
              },
              ...steppingKeys(rows, current.id, open),
            ]}
            others={[SCROLL_KEYS]}
          />
        </Toolbar>
        <ErrorNotice error={error} />
        <CodePane key={current.id}>
          <StateView
            state={current.state}
            matches={current.matches}
            passWhen={passWhen}
            firstLine={current.origin.line}
          />
        </CodePane>
      </div>
    </div>
  );
}
