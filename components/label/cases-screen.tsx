"use client";

import { useQueryClient } from "@tanstack/react-query";
import { Trash2 } from "lucide-react";
import { parseAsString, useQueryStates } from "nuqs";
import { type ReactNode, useRef, useState } from "react";
import { send } from "@/components/api/client";
import { saveInTurn } from "@/components/api/saves";
import { useApi } from "@/components/api/use-api";
import { catchUp } from "@/components/api/use-changes";
import { steppingKeys } from "@/components/cases/case-list";
import { SOURCE_WORDS } from "@/components/cases/label-badge";
import { SCROLL_KEYS } from "@/components/code/code-pane";
import { tell } from "@/components/ui/ask";
import { Kbd } from "@/components/ui/badge";
import { Button } from "@/components/ui/button";
import { Toolbar } from "@/components/ui/card";
import { Empty } from "@/components/ui/empty";
import { Keys } from "@/components/ui/keys";
import { ErrorNotice } from "@/components/ui/notice";
import type { Label } from "@/lib/base/files/label-schema";
import { plural } from "@/lib/base/text/format";
import type { CaseRow } from "@/lib/cases/labelled-cases";
import { rowPasses } from "@/lib/labelling/case-filter";
import type { SetView } from "@/lib/labelling/set-view";
import { askBeforeRelabelling } from "./ask-before-relabelling";
import { CaseFilters, FILTERS } from "./case-filters";
import { CaseTable } from "./case-table";
import { OpenedCase } from "./opened-case";
import { SetScreen } from "./set-screen";
import { UNDO_KEY, UndoButton } from "./undo-button";

function describeUncleared(rows: readonly CaseRow[]): string {
  const source = rows.find((row) => row.source)?.source;
  const other = source ? ` This one is ${SOURCE_WORDS[source]}: label it yourself to overrule that.` : "";
  return `Clear withdraws a person’s label, and there is none here.${other}`;
}

function Cases({ view }: { view: SetView }): ReactNode {
  const [address, go] = useQueryStates({ ...FILTERS, case: parseAsString });
  const [selected, setSelected] = useState<ReadonlySet<string>>(new Set());
  const searchField = useRef<HTMLInputElement>(null);
  const words = address.search.trim();
  const search = useApi("/sets/[name]/search", words ? { name: view.name, query: { words } } : null, {
    keepPrevious: true,
  });
  const client = useQueryClient();
  // After an action on a selection, the open case is one that nobody chose.
  const [isResting, setResting] = useState(false);

  const found = words && search.data ? new Set(search.data) : undefined;
  const rows = view.rows.filter((row) => rowPasses(row, address) && (found?.has(row.id) ?? true));
  const current = rows.find(({ id }) => id === address.case) ?? rows[0];
  // What a filter hides is never labelled.
  const ticked = rows.filter(({ id }) => selected.has(id));
  const chosen = ticked.length > 0 ? ticked : current && !isResting ? [current] : [];
  const { name } = view;

  function open(id: string): void {
    setResting(false);
    void go({ case: id });
  }
  function select(ids: string[], isSelected: boolean): void {
    const gone = new Set(ids);
    setSelected(new Set(isSelected ? [...selected, ...ids] : [...selected].filter((id) => !gone.has(id))));
  }
  function save(verb: string, write: (cases: string[]) => Promise<unknown>): void {
    const cases = chosen.map(({ id }) => id);
    const what = `${verb} of ${plural(cases.length, "case")}`;
    void saveInTurn({
      key: `${verb} ${name} ${cases}`,
      what,
      run: () => write(cases).then(() => catchUp(client)),
    });
    select(cases, false);
    setResting(ticked.length > 0);
  }
  const give = (label: Label | null) => async () => {
    if (chosen.length === 0) return tell("Select some cases, or open one.", "info");
    if (!label && chosen.every(({ personLabel }) => !personLabel))
      return tell(describeUncleared(chosen), "info");
    const isSure = askBeforeRelabelling(chosen, label);
    if (isSure === true || (await isSure))
      save("The label", (cases) =>
        send("PUT", "/sets/[name]/labels", { name }, { cases, label, keepNote: true }),
      );
  };
  function remove(): void {
    if (chosen.length === 0) return;
    save("The removal", async (cases) => {
      await send("POST", "/sets/[name]/remove", { name }, { cases });
      tell(`Removed ${plural(cases.length, "case")}. U takes that back.`);
    });
  }

  return (
    <>
      <Toolbar>
        <CaseFilters searchRef={searchField} filters={address} onChange={go} />
        <span role="status" className="mr-auto text-muted tabular-nums">
          {plural(rows.length, "case")}
          {ticked.length > 0 && `, ${ticked.length} selected`}
        </span>
        <Button look="good" disabled={chosen.length === 0} onClick={give("pass")}>
          Good <Kbd>G</Kbd>
        </Button>
        <Button look="bad" disabled={chosen.length === 0} onClick={give("fail")}>
          Bad <Kbd>B</Kbd>
        </Button>
        <Button disabled={chosen.length === 0} title="Withdraws a person’s label" onClick={give(null)}>
          Clear
        </Button>
        <Button icon={Trash2} disabled={chosen.length === 0} title="Remove from the set" onClick={remove} />
        <UndoButton set={name} />
        <Keys
          shortcuts={[
            { keys: ["g"], does: "Good: the selected cases, or the open one", run: give("pass") },
            { keys: ["b"], does: "Bad", run: give("fail") },
            { keys: ["c"], does: "Clear", run: give(null) },
            { keys: ["Delete"], does: "Remove from the set", run: remove },
            {
              keys: ["x"],
              does: "Select the open case",
              run: () => current && select([current.id], !selected.has(current.id)),
            },
            { keys: ["/"], does: "Search", run: () => searchField.current?.focus() },
            ...steppingKeys(rows, current?.id, open),
          ]}
          others={[UNDO_KEY, SCROLL_KEYS]}
        />
        <ErrorNotice error={search.error} />
      </Toolbar>
      {current ? (
        <div className="flex min-h-0 flex-1">
          <CaseTable rows={rows} currentId={current.id} onOpen={open} selected={selected} onSelect={select} />
          <OpenedCase row={current} />
        </div>
      ) : (
        <Empty title="No case matches" action={<Button onClick={() => go(null)}>Clear the filters</Button>} />
      )}
    </>
  );
}

export function CasesScreen(): ReactNode {
  return <SetScreen>{(view) => <Cases view={view} />}</SetScreen>;
}
