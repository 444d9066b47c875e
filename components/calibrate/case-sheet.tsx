import type { ReactNode } from "react";
import { useApi } from "@/components/api/use-api";
import { CaseHeading } from "@/components/cases/case-heading";
import { CaseList, steppingKeys } from "@/components/cases/case-list";
import { ScoreAside } from "@/components/cases/score-aside";
import { ScoredSubjectView } from "@/components/cases/scored-subject-view";
import { CodePane } from "@/components/code/code-pane";
import { Dialog } from "@/components/ui/dialog";
import { Empty } from "@/components/ui/empty";
import { Loaded } from "@/components/ui/loaded";
import { useShortcuts } from "@/components/ui/use-shortcuts";

import type { PassRule } from "@/lib/base/stats/verdict";

import type { RubricView } from "@/lib/tuning/rubric-view";
import { type Selection, selectionTitle, selectRows } from "@/lib/tuning/select-cases";

interface Props {
  view: RubricView;
  selection: Selection;
  caseId: string | null;
  ruleOf: (variant: string) => PassRule;
  onOpen: (id: string) => void;
  onClose: () => void;
}

/** The cases behind a bar or a count. */
export function CaseSheet({ view, selection, caseId, ruleOf, onOpen, onClose }: Props): ReactNode {
  const rows = selectRows(view.rows, selection, ruleOf(selection.variant));
  const id = caseId ?? rows[0]?.id;
  const opened = useApi("/rubrics/[name]/case", id ? { name: view.name, query: { id } } : null, {
    keepPrevious: true,
  });
  useShortcuts(steppingKeys(rows, id, onOpen), { inDialog: true });

  return (
    <Dialog shape="sheet" title={`${selectionTitle(selection)} (${rows.length})`} onClose={onClose}>
      {id === undefined ? (
        <Empty title="There are none">Close this, and pick another bar or count.</Empty>
      ) : (
        <>
          <div className="flex w-list shrink-0 flex-col border-r">
            <CaseList
              rows={rows}
              currentId={id}
              onOpen={onOpen}
              aside={(row) => <ScoreAside row={row} variant={selection.variant} />}
            />
          </div>
          <div className="flex min-w-0 flex-1 flex-col">
            <Loaded query={opened}>
              {(found) => (
                <>
                  <CaseHeading {...found} />
                  <CodePane key={found.row.id}>
                    <ScoredSubjectView
                      subject={found}
                      ruleOf={ruleOf}
                      variant={selection.variant}
                      firstLine={found.origin.line}
                    />
                  </CodePane>
                </>
              )}
            </Loaded>
          </div>
        </>
      )}
    </Dialog>
  );
}
