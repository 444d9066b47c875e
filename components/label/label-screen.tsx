"use client";

import { parseAsString, useQueryStates } from "nuqs";
import type { ReactNode } from "react";
import { casePath, importPath, rubricPath, setPath } from "@/components/api/paths";
import { useApi } from "@/components/api/use-api";
import { CaseHeading } from "@/components/cases/case-heading";
import { CaseList, steppingKeys } from "@/components/cases/case-list";
import { LabelBadge } from "@/components/cases/label-badge";
import { CodePane, StateView } from "@/components/code/state-view";
import { Screen } from "@/components/shell/screen";
import { useName } from "@/components/shell/use-name";
import { Kbd } from "@/components/ui/badge";
import { Button, LinkButton } from "@/components/ui/button";
import { Toolbar } from "@/components/ui/card";
import { Keys } from "@/components/ui/keys";
import { Loaded } from "@/components/ui/loaded";
import { ErrorNotice } from "@/components/ui/notice";
import type { Label } from "@/lib/cases/case-schema";
import type { LabelledCase } from "@/lib/cases/labelled-cases";
import { balanceOf } from "@/lib/cases/set-summary";
import type { SetView } from "@/lib/cases/set-view";
import { useLabelling } from "./use-labelling";

function Labeller({ view: { name, rows, rubrics } }: { view: SetView }): ReactNode {
  const [address, go] = useQueryStates({ case: parseAsString });
  const open = (id: string) => go({ case: id });
  const labelling = useLabelling(name, open);
  const current =
    rows.find(({ id }) => id === address.case) ?? rows.find(({ label }) => label === null) ?? rows[0];
  const opened = useApi<LabelledCase>(current ? casePath(setPath(name), current.id) : null);
  const { good, bad } = balanceOf(rows);
  const give = (label: Label) => () => {
    if (!current) return;
    labelling.label(current, label);
    open((rows[rows.indexOf(current) + 1] ?? current).id);
  };

  return (
    <>
      <Toolbar>
        <Button look="good" onClick={give("pass")}>
          Good <Kbd>G</Kbd>
        </Button>
        <Button look="bad" onClick={give("fail")}>
          Bad <Kbd>B</Kbd>
        </Button>
        <Button disabled={!labelling.canUndo} onClick={labelling.undo}>
          Undo <Kbd>U</Kbd>
        </Button>
        <span role="status" className="mr-auto text-muted tabular-nums">
          {good + bad} of {rows.length} labelled: {good} good, {bad} bad
        </span>
        <LinkButton href={importPath(name)}>Import more</LinkButton>
        {rubrics.map((rubric) => (
          <LinkButton key={rubric.name} href={rubricPath(rubric.name)}>
            Calibrate {rubric.name} →
          </LinkButton>
        ))}
        <Keys
          shortcuts={[
            { keys: ["g"], does: "Good", run: give("pass") },
            { keys: ["b"], does: "Bad", run: give("fail") },
            { keys: ["u"], does: "Undo", run: labelling.undo },
            ...steppingKeys(rows, current?.id, open),
          ]}
        />
        <ErrorNotice error={labelling.error} />
      </Toolbar>
      <div className="flex min-h-0 flex-1">
        <div className="flex w-96 shrink-0 flex-col border-r">
          <CaseList
            rows={rows}
            currentId={current?.id}
            onOpen={open}
            aside={({ label }) => <LabelBadge label={label} />}
          />
        </div>
        <div className="flex min-w-0 flex-1 flex-col">
          <Loaded query={opened}>
            {(found) => (
              <>
                <CaseHeading {...found} row={current ?? found.row} />
                <CodePane key={found.row.id}>
                  <StateView state={found.state} firstLine={found.origin.line} />
                </CodePane>
              </>
            )}
          </Loaded>
        </div>
      </div>
    </>
  );
}

export function LabelScreen(): ReactNode {
  const name = useName();
  const query = useApi<SetView>(setPath(name));
  return (
    <Screen title={name}>
      <Loaded query={query}>{(view) => <Labeller view={view} />}</Loaded>
    </Screen>
  );
}
