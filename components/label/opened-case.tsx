import type { ReactNode } from "react";
import { useApi } from "@/components/api/use-api";
import { CaseHeading } from "@/components/cases/case-heading";
import { CodePane } from "@/components/code/code-pane";
import { StateView } from "@/components/code/state-view";
import { Loaded } from "@/components/ui/loaded";
import type { CaseRow } from "@/lib/cases/labelled-cases";

/** A case with its labels and their evidence, and none of its scores. */
export function OpenedCase({ row }: { row: CaseRow }): ReactNode {
  const query = useApi("/sets/[name]/case", { name: row.set, query: { id: row.id } });
  return (
    <div className="flex min-w-0 flex-1 flex-col">
      <Loaded query={query}>
        {(found) => (
          <>
            <CaseHeading {...found} />
            <CodePane key={row.id}>
              <StateView state={found.state} firstLine={found.origin.line} />
            </CodePane>
          </>
        )}
      </Loaded>
    </div>
  );
}
