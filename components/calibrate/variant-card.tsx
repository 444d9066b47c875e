import { Copy, History, Play, Trash2 } from "lucide-react";
import { type ReactNode, useState } from "react";
import { setPath } from "@/components/api/paths";
import type { DraftEditor } from "@/components/draft/use-draft-editor";
import { tell } from "@/components/ui/ask";
import { Badge, Kbd } from "@/components/ui/badge";
import { Button, TextLink } from "@/components/ui/button";
import { Card } from "@/components/ui/card";
import { valueFor } from "@/lib/base/stats/figures";
import { isSameQuestion } from "@/lib/judges/question";
import { firstSetOf } from "@/lib/rubrics/first-set";
import { withCopyOf } from "@/lib/rubrics/variant-edits";
import type { Variant } from "@/lib/rubrics/variant-schema";
import { isWording } from "@/lib/rubrics/variant-schema";
import { describeEstimate } from "@/lib/scoring/describe-estimate";
import type { Estimate } from "@/lib/scoring/estimate";
import type { VariantFigures } from "@/lib/tuning/calibrate";
import { chosenThreshold } from "@/lib/tuning/own-threshold";
import type { RubricView } from "@/lib/tuning/rubric-view";
import type { Selection } from "@/lib/tuning/select-cases";
import { EarlierDialog } from "./lazy-dialogs";
import { anchorOf } from "./standings";
import { VariantChart } from "./variant-chart";
import { VariantEditor } from "./variant-editor";

interface Props {
  view: RubricView;
  editor: DraftEditor;
  variant: Variant;
  figures: VariantFigures;
  isLeading: boolean;
  isRecommended: boolean;
  isRunning: boolean;
  estimate?: Estimate;
  onScore: () => void;
  onDelete: () => void;
  onList: (selection: Selection) => void;
}

export function VariantCard({
  view,
  editor,
  variant,
  figures,
  isLeading,
  isRecommended,
  isRunning,
  estimate,
  onScore,
  onDelete,
  onList,
}: Props): ReactNode {
  const { id } = variant;
  const [earlierAuc, setEarlierAuc] = useState<number | null>(null);
  const [isLookingBack, setLookingBack] = useState(false);
  const saved = view.rubric.variants.find((each) => each.id === id);
  const isEdited =
    saved !== undefined && isWording(saved) && isWording(variant) && !isSameQuestion(saved, variant);
  const hasScores = figures.scores.good.length + figures.scores.bad.length > 0;

  function rename(input: HTMLInputElement): void {
    const name = input.value.trim().replace(/\s+/g, "-");
    const isFree = name !== "" && editor.rubric.variants.every((each) => each.id !== name);
    input.value = id;
    if (!isFree && name !== id)
      tell(
        name
          ? `Another variant is called "${name}", so this one is still "${id}".`
          : "A variant needs a name.",
        "error",
      );
    if (!isFree) return;
    editor.changeVariant(id, { id: name });
    void editor.save();
  }

  function reword(fields: Partial<Variant>): void {
    if (!isEdited && figures.ranked.auc !== null) setEarlierAuc(figures.ranked.auc);
    editor.changeVariant(id, fields);
  }

  function overlay(): ReactNode {
    if (!isEdited && hasScores) return null;
    const needs = valueFor(view.learned ?? {}, id)?.needs;
    if (needs)
      return (
        <>
          {needs.message} <TextLink href={setPath(firstSetOf(view))}>Label cases</TextLink>
        </>
      );
    if (figures.errors > 0 && !isWording(variant)) return "It could read none of the cases.";
    if (!saved && !isWording(variant)) return "Scoring…";
    if (!isEdited && figures.unscored === 0) return "Import and label some cases to see their scores here.";
    if (!isEdited && isRunning) return "Waiting for scores…";
    return (
      <>
        <Button icon={Play} onClick={onScore}>
          Score this wording <Kbd>Ctrl ↵</Kbd>
        </Button>
        {!isEdited && estimate && estimate.scores > 0 && (
          <span className="text-xs">{describeEstimate(estimate)}</span>
        )}
      </>
    );
  }

  return (
    <Card
      id={anchorOf(id)}
      aria-label={`Variant ${id}`}
      className="grid scroll-mt-15 lg:grid-cols-[minmax(0,5fr)_minmax(0,7fr)]"
    >
      <div className="flex min-w-0 flex-col gap-1 border-b p-3 lg:border-r lg:border-b-0">
        <div className="flex items-center gap-1.5">
          <input
            aria-label="Variant name"
            spellCheck={false}
            defaultValue={id}
            onBlur={(event) => rename(event.target)}
            onKeyDown={(event) => event.key === "Enter" && event.currentTarget.blur()}
            className="h-7 min-w-0 flex-1 rounded px-1.5 font-mono font-semibold hover:bg-raised"
          />
          {!isWording(variant) && <Badge>{variant.pattern ? "pattern" : "learned model"}</Badge>}
          {isRecommended && <Badge tone="accent">recommended</Badge>}
          {isLeading && (
            <Badge
              tone={isRecommended ? "neutral" : "accent"}
              title="Of these variants, its scores sort good from bad best (the highest AUC)"
            >
              leading
            </Badge>
          )}
          {figures.isLive && <Badge tone="good">live v{view.live?.version}</Badge>}
          {isWording(variant) && (
            <Button
              look="quiet"
              icon={History}
              title="Earlier wordings"
              onClick={() => setLookingBack(true)}
            />
          )}
          {isLookingBack && <EarlierDialog view={view} variant={id} onClose={() => setLookingBack(false)} />}
          <Button
            look="quiet"
            icon={Copy}
            title="Duplicate"
            onClick={() => editor.commit((rubric) => withCopyOf(rubric, id))}
          />
          <Button
            look="quiet"
            icon={Trash2}
            title="Delete"
            disabled={editor.rubric.variants.length === 1 && editor.rubric.gates.length === 0}
            onClick={onDelete}
          />
        </div>
        <VariantEditor view={view} editor={editor} variant={variant} onReword={reword} onScore={onScore} />
      </div>
      <VariantChart
        figures={figures}
        rubric={editor.rubric}
        earlierAuc={earlierAuc}
        overlay={overlay()}
        onList={onList}
        onThreshold={(threshold) => {
          editor.changeVariant(id, chosenThreshold(threshold, isWording(variant) ? view.model : null));
          editor.saveSoon();
        }}
      />
    </Card>
  );
}
