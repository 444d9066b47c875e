import { type ReactNode, useMemo, useState } from "react";
import { importPath } from "@/components/api/paths";
import type { DraftEditor } from "@/components/draft/use-draft-editor";
import { useProgress } from "@/components/shell/use-progress";
import { TextButton, TextLink } from "@/components/ui/button";
import { Notice, Warnings } from "@/components/ui/notice";
import { Term } from "@/components/ui/term";
import { restsOnMutants } from "@/lib/base/stats/figures";
import { RESTS_ON_MUTANTS } from "@/lib/base/stats/ranking";
import { describeSuggestion } from "@/lib/base/stats/suggest-threshold";
import { formatCount, plural } from "@/lib/base/text/format";
import { balanceOf, countMasked, describeChosen, describeMasked } from "@/lib/cases/set-summary";
import { capabilitiesOf } from "@/lib/judges/capabilities";
import { isExampleSet } from "@/lib/rubrics/examples";
import { firstSetOf } from "@/lib/rubrics/first-set";
import { isWording } from "@/lib/rubrics/variant-schema";
import { KINDS } from "@/lib/subjects/kinds";
import type { Advice } from "@/lib/tuning/advice/advise";
import type { Calibration } from "@/lib/tuning/calibrate";
import { describeLead } from "@/lib/tuning/figures/describe-lead";
import type { RubricView } from "@/lib/tuning/rubric-view";
import { AdviceCard, SuspectLabelsNotice } from "./advice-card";
import { Standings } from "./standings";

function JudgeNote({ view }: { view: RubricView }): ReactNode {
  const { judge, model, recorded, rubric } = view;
  return (
    <div className="rounded-lg border px-3 py-2 text-xs leading-4.5 text-muted">
      <p className="wrap-anywhere">
        {recorded > 0 ? "Scores recorded from" : "Model:"}{" "}
        <span className="font-mono text-ink">{model ?? judge.model}</span>
      </p>
      {capabilitiesOf(judge).isMatcher ? (
        <p>
          This embedded judge matches criteria to lines of code. It does not reason, it is blind to “not” and
          “never”, and its score is a ranking, not a probability. Short, concrete lines work best.
        </p>
      ) : (
        <p className="wrap-anywhere">Scoring sends the code to {judge.url}.</p>
      )}
      <p>
        A wording may name these fields:{" "}
        <span className="font-mono text-ink">
          {KINDS[rubric.subject].fields.map((field) => `\`${field}\``).join(" ")}
        </span>
      </p>
    </div>
  );
}

/** Worked out only when opened, since it compares every variant on every case. */
function Statistics({
  view,
  calibration,
  focus,
}: {
  view: RubricView;
  calibration: Calibration;
  focus?: string;
}): ReactNode {
  const [isOpen, setOpen] = useState(false);
  const lead = useMemo(
    () => isOpen && describeLead(view.rubric.variants, view, calibration),
    [isOpen, view, calibration],
  );
  const suggestion = calibration.variants.find(({ id }) => id === focus)?.suggestion;
  return (
    <details className="text-muted" onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary>Statistics</summary>
      <p>
        {lead} {suggestion && describeSuggestion(suggestion, view.rubric.target)}
      </p>
    </details>
  );
}

/** What the charts rest on, who leads, and what stands in the way. */
export function CalibrateSummary({
  view,
  editor,
  calibration,
  advice,
}: {
  view: RubricView;
  editor: DraftEditor;
  calibration: Calibration;
  advice: Advice;
}): ReactNode {
  const { rubric, rows, stale, sets, name } = view;
  // The screen's frame fetches it.
  const progress = useProgress(name, "never");
  const { good, bad, byModel } = balanceOf(rows);
  const ownSet = firstSetOf({ name, sets });
  const hasOwnCases = view.allSets.includes(ownSet);
  function dropExamples(): void {
    editor.commit((draft) => ({ ...draft, sets: sets.filter((set) => !isExampleSet(set)) }));
  }

  return (
    <>
      <div className="grid items-start gap-3 lg:grid-cols-2">
        <div className="flex flex-col gap-1">
          <div className="flex flex-wrap items-baseline gap-x-3">
            <h2 className="text-lg font-semibold">{rubric.title ?? name}</h2>
            <TextLink href={importPath(ownSet)}>Import cases</TextLink>
          </div>
          <AdviceCard view={view} advice={advice} />
          <p className="text-muted">
            Tuning on {formatCount(good)} good and {plural(bad, "bad case")}
            {byModel > 0 && ` (${byModel === good + bad ? "all" : byModel} model-labelled)`}. Others are kept
            in the <Term of="holdout" />, to test your choice when you publish.{" "}
            {[...describeChosen(rows), ...describeMasked(countMasked(rows))].join(" ")}
          </p>
          <Statistics view={view} calibration={calibration} focus={advice.focus?.id} />
        </div>
        {rubric.variants.some(isWording) && <JudgeNote view={view} />}
      </div>
      {rows.some(({ set }) => isExampleSet(set)) && sets.length > 1 && (
        <Notice>
          These charts include the template’s made-up examples, which flatter a wording. Judge it on your own
          cases before you publish.{" "}
          {hasOwnCases ? (
            <TextButton onClick={dropExamples}>Leave the examples out</TextButton>
          ) : (
            <TextLink href={importPath(ownSet)}>Import your own</TextLink>
          )}
        </Notice>
      )}
      <SuspectLabelsNotice rubric={name} suspects={advice.suspects} />
      <Warnings of={[...view.leftOut, ...(progress?.warnings ?? [])]} />
      {restsOnMutants(rows) && <Notice>{RESTS_ON_MUTANTS}</Notice>}
      {stale > 0 && (
        <Notice tone="warn">
          Another model answers now, so the earlier model’s {plural(stale, "score")} no longer count. Score
          again.
        </Notice>
      )}
      <Standings calibration={calibration} />
    </>
  );
}
