import { useQueryClient } from "@tanstack/react-query";
import { type ReactNode, useState } from "react";
import { send } from "@/components/api/client";
import { saveInTurn } from "@/components/api/saves";
import { useApi } from "@/components/api/use-api";
import { catchUp } from "@/components/api/use-changes";
import { CaseList, steppingKeys } from "@/components/cases/case-list";
import { LabelBadge } from "@/components/cases/label-badge";
import { CodePane, SCROLL_KEYS } from "@/components/code/code-pane";
import { StateView } from "@/components/code/state-view";
import { askBeforeRelabelling } from "@/components/label/ask-before-relabelling";
import { UNDO_KEY, UndoButton } from "@/components/label/undo-button";
import { Badge, Kbd } from "@/components/ui/badge";
import { Button } from "@/components/ui/button";
import { Toolbar } from "@/components/ui/card";
import { Empty } from "@/components/ui/empty";
import { Keys } from "@/components/ui/keys";
import type { Label } from "@/lib/base/files/label-schema";
import { formatCount, formatScore } from "@/lib/base/text/format";
import type { Scan } from "@/lib/overview/scan/scan";

/** What a scan flagged, worst first, each one key away from a label. */
export function FlaggedList({ scan, passWhen }: { scan: Scan; passWhen: boolean }): ReactNode {
  const client = useQueryClient();
  const view = useApi("/rubrics/[name]", { name: scan.rubric }).data;
  const known = new Map(view?.rows.map((row) => [row.id, row]));
  const [set, setSet] = useState(view?.sets.includes(scan.rubric) ? scan.rubric : view?.sets[0]);
  // The same code may stand twice in one file.
  const rows = scan.flagged.map((each) => {
    const {
      label = null,
      source = null,
      pinned = false,
    } = known.get(each.id) ?? (each.isHeldOut ? { ...each, pinned: false } : {});
    return { ...each, label, source, pinned, caseId: each.id, id: `${each.place} ${each.id}` };
  });
  const [openId, open] = useState(rows[0]?.id);
  const current = rows.find(({ id }) => id === openId);
  if (!current)
    return (
      <Empty title="It would reject nothing">
        Either the code keeps the rule, or this variant cannot see where it does not.
      </Empty>
    );

  const give = (label: Label | null) => async () => {
    if (current.isHeldOut) return;
    const { caseId: id, group, state, origin, source, pinned, place } = current;
    const isSure = askBeforeRelabelling(
      [{ personLabel: source === "person" ? current.label : null, pinned }],
      label,
    );
    if (isSure !== true && !(await isSure)) return;
    const run = async () => {
      const body = { case: { id, group, state, origin }, label };
      setSet((await send("PUT", "/rubrics/[name]/scan", { name: scan.rubric }, body)).set);
      void catchUp(client);
    };
    void saveInTurn({ key: `label ${scan.rubric} ${id}`, what: `The label of ${place}`, case: id, run });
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
          <UndoButton
            set={view?.allSets.find((each) => each === set)}
            onUndone={(id) => open(rows.find(({ caseId }) => caseId === id)?.id ?? current.id)}
          />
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
            others={[UNDO_KEY, SCROLL_KEYS]}
          />
        </Toolbar>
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
