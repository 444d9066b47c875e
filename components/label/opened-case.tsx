import type { ReactNode } from "react";
import { useApi } from "@/components/api/use-api";
import { CaseHeading } from "@/components/cases/case-heading";
import { CodePane } from "@/components/code/code-pane";
import { StateView } from "@/components/code/state-view";
import { useTyped } from "@/components/ui/kept";
import { Loaded } from "@/components/ui/loaded";
import type { CaseRow } from "@/lib/cases/labelled-cases";

/** Once it is opened, it stays open for the next case. */
function CodeAround({ row, path = "" }: { row: CaseRow; path?: string }): ReactNode {
  const [isOpen = false, setOpen] = useTyped<boolean>("code around");
  const query = useApi("/sets/[name]/around", isOpen ? { name: row.set, query: { id: row.id } } : null);
  return (
    <details
      open={isOpen}
      className="mt-4 border-t"
      onToggle={({ currentTarget }) => setOpen(currentTarget.open)}
    >
      <summary className="px-4 py-2 text-muted">The code around it, which the check does not see</summary>
      {isOpen && (
        <Loaded query={query}>
          {(found) =>
            found ? (
              <StateView state={{ path, code: found.code }} firstLine={found.firstLine} hidesPath />
            ) : (
              <p className="px-4 text-muted">This clone does not have that commit.</p>
            )
          }
        </Loaded>
      )}
    </details>
  );
}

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
              {found.origin.commit && found.origin.line && found.state.code !== undefined && (
                <CodeAround row={row} path={found.state.path} />
              )}
            </CodePane>
          </>
        )}
      </Loaded>
    </div>
  );
}
