"use client";

import { ClipboardPaste, Settings2, Upload } from "lucide-react";
import { useQueryStates } from "nuqs";
import { type ReactNode, useMemo, useState } from "react";
import { useApi } from "@/components/api/use-api";
import { RubricActions } from "@/components/draft/rubric-actions";
import { SaveProblem } from "@/components/draft/save-problem";
import { type DraftEditor, useDraftEditor } from "@/components/draft/use-draft-editor";
import { GatesAlone } from "@/components/gates/gates-alone";
import { GatesSection } from "@/components/gates/gates-section";
import { SetupWarnings } from "@/components/gates/setup-warnings";
import { RunProblem } from "@/components/runs/run-problem";
import { useRun } from "@/components/runs/use-run";
import { RubricScreen } from "@/components/shell/path-screen";
import { useName } from "@/components/shell/use-name";
import { Button, TextButton } from "@/components/ui/button";
import { Column, Toolbar } from "@/components/ui/card";
import { Select } from "@/components/ui/fields";
import { Keys } from "@/components/ui/keys";
import { Loaded } from "@/components/ui/loaded";
import { ErrorNotice, Notice } from "@/components/ui/notice";
import { valueFor } from "@/lib/base/stats/figures";
import { freeVariantId } from "@/lib/rubrics/variant-edits";
import type { Variant } from "@/lib/rubrics/variant-schema";
import { ruleOfVariant, type VariantFigures } from "@/lib/tuning/calibrate";
import { describeFailures } from "@/lib/tuning/judge-failures";
import { withJudge } from "@/lib/tuning/own-threshold";
import type { RubricView } from "@/lib/tuning/rubric-view";
import { AddVariant } from "./add-variant";
import { CalibrateSummary } from "./calibrate-summary";
import { CaseSheet, PasteDialog, PublishDialog, SettingsDialog } from "./lazy-dialogs";
import { RunControl } from "./run-control";
import { SELECTION } from "./selection-address";
import { useAdvice } from "./use-advice";
import { useCalibration } from "./use-calibration";
import { useDialog } from "./use-dialog";
import { VariantCard } from "./variant-card";

const OTHER_KEYS = [
  { keys: ["Ctrl ↵"], does: "In a wording: score it alone" },
  { keys: ["ArrowLeft", "ArrowRight"], does: "On a threshold: move it (with Shift, finely)" },
];

function Wordings({ view, editor }: { view: RubricView; editor: DraftEditor }): ReactNode {
  const { rubric, commit } = editor;
  const run = useRun(view.name);
  const isRunning = run.status?.isRunning ?? false;
  const { data: estimates, error: estimateError } = useApi(
    "/rubrics/[name]/estimate",
    isRunning ? null : { name: view.name },
  );
  const failures = useMemo(() => describeFailures(view.rows, view.rubric.variants), [view]);
  const calibration = useCalibration(view, rubric);
  const ruleOf = ruleOfVariant(calibration, rubric.passWhen);
  const advice = useAdvice(view, calibration);
  const [leader] = calibration.ranking.order;
  const [address, select] = useQueryStates(SELECTION);
  const [dialog, setDialog] = useDialog();
  const [deleted, setDeleted] = useState<{ variant: Variant; index: number }>();

  const afterSaving = (then: () => void) => () => void editor.save().then((isSaved) => isSaved && then());
  const scoreAll = afterSaving(() => run.start());
  const openPaste = afterSaving(() => setDialog("paste"));
  const openPublish = afterSaving(() => setDialog("publish"));
  const closeDialog = () => setDialog(null);

  function remove(variant: Variant, index: number): void {
    commit((draft) => ({ ...draft, variants: draft.variants.filter(({ id }) => id !== variant.id) }));
    setDeleted({ variant, index });
  }

  function putBack(variant: Variant, index: number): void {
    commit((draft) => ({
      ...draft,
      variants: draft.variants.toSpliced(index, 0, { ...variant, id: freeVariantId(draft, variant.id) }),
    }));
    setDeleted(undefined);
  }

  return (
    <>
      <div className="sticky top-0 z-10">
        <Toolbar>
          <Select
            aria-label="Judge"
            value={rubric.judge ?? view.judge.name}
            options={view.judges.map(({ name }) => [name, `Judge: ${name}`] as const)}
            onChange={(judge) => commit((draft) => withJudge(draft, judge, view.model))}
          />
          <RunControl run={run} estimate={estimates?.all} onStart={scoreAll} />
          <span className="ml-auto text-xs text-muted">{editor.isUnsaved && "Not saved yet"}</span>
          <Keys
            shortcuts={[
              { keys: ["r"], does: "Score what is not yet scored", run: scoreAll },
              { keys: ["t"], does: "Try some code", run: openPaste },
              { keys: ["p"], does: "Publish", run: openPublish },
            ]}
            others={OTHER_KEYS}
          />
          <Button icon={ClipboardPaste} onClick={openPaste}>
            Try code
          </Button>
          <Button icon={Settings2} onClick={() => setDialog("settings")}>
            Settings
          </Button>
          <Button
            icon={Upload}
            look={estimates?.all.scores === 0 && advice.recommended ? "primary" : "plain"}
            onClick={openPublish}
          >
            Publish
          </Button>
        </Toolbar>
        <div className="flex flex-col gap-2 bg-canvas px-4 not-empty:py-2">
          {dialog !== "settings" && <SaveProblem editor={editor} />}
          <RunProblem run={run} failures={failures} />
          {!run.error && <ErrorNotice error={estimateError} />}
          {deleted && (
            <Notice>
              Deleted {deleted.variant.id}.{" "}
              <TextButton onClick={() => putBack(deleted.variant, deleted.index)}>Undo</TextButton> ·{" "}
              <TextButton onClick={() => setDeleted(undefined)}>Dismiss</TextButton>
            </Notice>
          )}
        </div>
      </div>

      <Column width="wide">
        <SetupWarnings rubric={view.name} about="applies" />
        <CalibrateSummary view={view} editor={editor} calibration={calibration} advice={advice} />
        {rubric.variants.map((variant, index) => (
          <VariantCard
            key={variant.id}
            view={view}
            editor={editor}
            variant={variant}
            figures={calibration.variants[index] as VariantFigures}
            isLeading={variant.id === leader && (calibration.variants[index]?.ranked.auc ?? 0) > 0.5}
            isRecommended={variant.id === advice.recommended}
            isRunning={isRunning}
            estimate={estimates && valueFor(estimates.byVariant, variant.id)}
            onScore={afterSaving(() => run.start([variant.id]))}
            onList={select}
            onDelete={() => remove(variant, index)}
          />
        ))}
        <AddVariant name={view.name} editor={editor} />
        <GatesSection view={view} editor={editor} />
        <RubricActions name={view.name} />
      </Column>

      {address.variant && address.list && (
        <CaseSheet
          view={view}
          selection={{ variant: address.variant, list: address.list, bin: address.bin }}
          caseId={address.case}
          ruleOf={ruleOf}
          onOpen={(id) => select({ case: id })}
          onClose={() => select(null)}
        />
      )}
      {dialog === "paste" && (
        <PasteDialog view={view} leader={advice.focus?.id} ruleOf={ruleOf} onClose={closeDialog} />
      )}
      {dialog === "settings" && <SettingsDialog view={view} editor={editor} onClose={closeDialog} />}
      {dialog === "publish" && <PublishDialog view={view} onClose={closeDialog} />}
    </>
  );
}

function Calibrate({ view }: { view: RubricView }): ReactNode {
  const editor = useDraftEditor(view);
  const Body = editor.rubric.variants.length > 0 ? Wordings : GatesAlone;
  return <Body view={view} editor={editor} />;
}

export function CalibrateScreen(): ReactNode {
  const name = useName();
  const query = useApi("/rubrics/[name]", { name });
  const run = useApi("/rubrics/[name]/run", { name }).data;
  return (
    <RubricScreen
      name={name}
      fetchesProgress={query.isLoading ? "never" : run?.isRunning ? "once" : "always"}
    >
      <Loaded query={query}>
        {(view) => (
          <div>
            <Calibrate view={view} />
          </div>
        )}
      </Loaded>
    </RubricScreen>
  );
}
