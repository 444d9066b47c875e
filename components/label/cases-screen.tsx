"use client";

import { parseAsString, useQueryStates } from "nuqs";
import { type ReactNode, useRef, useState } from "react";
import { useApi, useSend } from "@/components/api/use-api";
import { steppingKeys } from "@/components/cases/case-list";
import { SCROLL_KEYS } from "@/components/code/code-pane";
import { Kbd } from "@/components/ui/badge";
import { Button } from "@/components/ui/button";
import { Toolbar } from "@/components/ui/card";
import { Empty } from "@/components/ui/empty";
import { Keys } from "@/components/ui/keys";
import { ErrorNotice } from "@/components/ui/notice";
import type { Label } from "@/lib/base/files/label-schema";
import { plural } from "@/lib/base/text/format";
import { rowPasses } from "@/lib/labelling/case-filter";
import type { SetView } from "@/lib/labelling/set-view";
import { CaseFilters, FILTERS } from "./case-filters";
import { CaseTable } from "./case-table";
import { OpenedCase } from "./opened-case";
import { SetScreen } from "./set-screen";

function Cases({ view }: { view: SetView }): ReactNode {
  const [address, go] = useQueryStates({ ...FILTERS, case: parseAsString });
  const [selected, setSelected] = useState<ReadonlySet<string>>(new Set());
  const searchField = useRef<HTMLInputElement>(null);
  const words = address.search.trim();
  const search = useApi("/sets/[name]/search", words ? { name: view.name, query: { words } } : null, {
    keepPrevious: true,
  });
  const save = useSend("PUT", "/sets/[name]/labels", { name: view.name });

  const found = words && search.data ? new Set(search.data) : undefined;
  const rows = view.rows.filter((row) => rowPasses(row, address) && (found?.has(row.id) ?? true));
  const current = rows.find(({ id }) => id === address.case) ?? rows[0];
  // What a filter hides is never labelled.
  const ticked = rows.filter(({ id }) => selected.has(id)).map(({ id }) => id);
  const open = (id: string) => go({ case: id });

  function select(ids: string[], isSelected: boolean): void {
    const gone = new Set(ids);
    setSelected(new Set(isSelected ? [...selected, ...ids] : [...selected].filter((id) => !gone.has(id))));
  }
  function give(label: Label | null): () => void {
    // A selection that outlived its label would catch the key meant for the next open case.
    const onSuccess = () => setSelected((all) => new Set([...all].filter((id) => !labelled.has(id))));
    const labelled = new Set(ticked);
    return () =>
      current && save.mutate({ cases: ticked.length > 0 ? ticked : [current.id], label }, { onSuccess });
  }

  return (
    <>
      <Toolbar>
        <CaseFilters searchRef={searchField} filters={address} onChange={go} />
        <span role="status" className="mr-auto text-muted tabular-nums">
          {plural(rows.length, "case")}
          {ticked.length > 0 && `, ${ticked.length} selected`}
        </span>
        <Button look="good" disabled={!current} onClick={give("pass")}>
          Good <Kbd>G</Kbd>
        </Button>
        <Button look="bad" disabled={!current} onClick={give("fail")}>
          Bad <Kbd>B</Kbd>
        </Button>
        <Button disabled={!current} title="Withdraws a person’s label" onClick={give(null)}>
          Clear
        </Button>
        <Keys
          shortcuts={[
            { keys: ["g"], does: "Good: the selected cases, or the open one", run: give("pass") },
            { keys: ["b"], does: "Bad", run: give("fail") },
            { keys: ["c"], does: "Clear", run: give(null) },
            {
              keys: ["x"],
              does: "Select the open case",
              run: () => current && select([current.id], !selected.has(current.id)),
            },
            { keys: ["/"], does: "Search", run: () => searchField.current?.focus() },
            ...steppingKeys(rows, current?.id, open),
          ]}
          others={[SCROLL_KEYS]}
        />
        <ErrorNotice error={save.error ?? search.error} />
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
