import { Pencil, Plus, Trash2 } from "lucide-react";
import { type ReactNode, useState } from "react";
import { useApi } from "@/components/api/use-api";
import { GateDialog } from "@/components/calibrate/lazy-dialogs";
import type { DraftEditor } from "@/components/draft/use-draft-editor";
import { Badge } from "@/components/ui/badge";
import { Button, TextButton } from "@/components/ui/button";
import { Card, Heading } from "@/components/ui/card";
import { Loaded } from "@/components/ui/loaded";
import { Notice } from "@/components/ui/notice";
import { describeGate } from "@/lib/checks/gates/describe-gate";
import { firstSetOf } from "@/lib/rubrics/first-set";
import type { Gate } from "@/lib/rubrics/gate-schema";
import { describeStops } from "@/lib/tuning/eligibility/describe-eligibility";
import type { RubricView } from "@/lib/tuning/rubric-view";
import { EligibilityCard } from "./eligibility-card";
import { SetupWarnings } from "./setup-warnings";

export function GatesSection({ view, editor }: { view: RubricView; editor: DraftEditor }): ReactNode {
  const { gates, variants } = editor.rubric;
  const query = useApi("/rubrics/[name]/gates", gates.length > 0 ? { name: view.name } : null);
  const [edited, setEdited] = useState<{ index: number; gate?: Gate }>();
  const [deleted, setDeleted] = useState<{ index: number; gate: Gate }>();
  const isLast = gates.length === 1 && variants.length === 0;

  function splice(index: number, count: number, ...added: Gate[]): void {
    editor.commit((draft) => ({ ...draft, gates: draft.gates.toSpliced(index, count, ...added) }));
    setEdited(undefined);
    setDeleted(undefined);
  }

  function rowOf(gate: Gate, index: number): ReactNode {
    const rule = describeGate(gate);
    // The figures are the saved draft's, which an edit is ahead of for a moment.
    const measured = query.data?.gates[index];
    const figures = measured?.rule === rule ? measured : undefined;
    return (
      <li
        key={`${index} ${rule}`}
        className="flex flex-wrap items-center gap-x-3 gap-y-1 py-1.5 pr-1.5 pl-3 not-first:border-t"
      >
        <Badge>{gate.kind}</Badge>
        <span className="min-w-0 flex-1 font-mono text-xs wrap-anywhere">{rule}</span>
        {figures?.stops && <span className="text-muted tabular-nums">{describeStops(figures)}</span>}
        <Button
          look="quiet"
          icon={Pencil}
          title={`Edit the ${gate.kind} gate`}
          onClick={() => setEdited({ index, gate })}
        />
        <Button
          look="quiet"
          icon={Trash2}
          title={isLast ? "A rubric needs a gate or a wording" : `Delete the ${gate.kind} gate`}
          disabled={isLast}
          onClick={() => {
            splice(index, 1);
            setDeleted({ index, gate });
          }}
        />
        <div className="w-full pr-1.5 pb-1.5 empty:hidden">
          <SetupWarnings rubric={view.name} about={index} />
        </div>
      </li>
    );
  }

  return (
    <section aria-label="Gates" className="flex flex-col gap-3">
      <Heading
        actions={
          <Button icon={Plus} onClick={() => setEdited({ index: gates.length })}>
            Add a gate
          </Button>
        }
      >
        Gates
      </Heading>
      {deleted && (
        <Notice>
          Deleted the {deleted.gate.kind} gate.{" "}
          <TextButton onClick={() => splice(deleted.index, 0, deleted.gate)}>Put it back</TextButton>
        </Notice>
      )}
      {gates.length === 0 ? (
        <p className="text-muted">
          None. Leave to a gate whatever code can decide, such as size, paths or lint. No score outweighs one.
        </p>
      ) : (
        <>
          <Card>
            <ul>{gates.map(rowOf)}</ul>
          </Card>
          <Loaded query={query}>
            {(eligibility) => <EligibilityCard eligibility={eligibility} set={firstSetOf(view)} />}
          </Loaded>
        </>
      )}
      {edited && (
        <GateDialog
          gate={edited.gate}
          applies={editor.rubric.applies}
          onSave={(gate) => splice(edited.index, edited.gate ? 1 : 0, gate)}
          onClose={() => setEdited(undefined)}
        />
      )}
    </section>
  );
}
