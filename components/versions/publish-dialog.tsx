import { type ReactNode, useMemo, useState } from "react";
import { rubricPath } from "@/components/api/paths";
import { useApi, useSend } from "@/components/api/use-api";
import { useAdvice } from "@/components/calibrate/use-advice";
import { SetupWarnings } from "@/components/gates/setup-warnings";
import { Field, Input, Select } from "@/components/ui/fields";
import { FormDialog } from "@/components/ui/form-dialog";
import { Notice } from "@/components/ui/notice";
import { formatThreshold, plural } from "@/lib/base/text/format";
import { floorMisses } from "@/lib/publishing/floor";
import { isUnchanged } from "@/lib/publishing/is-unchanged";
import { isWording } from "@/lib/rubrics/variant-schema";
import type { Mode } from "@/lib/rubrics/version-schema";
import { fairTallyOf } from "@/lib/tuning/advice/recommend";
import { approachIn, calibrate } from "@/lib/tuning/calibrate";
import { countedRows } from "@/lib/tuning/counted-rows";
import type { RubricView } from "@/lib/tuning/rubric-view";
import { EvidenceTable } from "./evidence-table";
import { ModeSelect } from "./mode-select";
import { PublishedDialog } from "./published-dialog";

export function PublishDialog({ view, onClose }: { view: RubricView; onClose: () => void }): ReactNode {
  const path = `${rubricPath(view.name)}/versions`;
  const calibration = useMemo(() => calibrate(view.rubric.variants, view), [view]);
  const { variants, ranking } = calibration;
  const { recommended } = useAdvice(view, calibration);
  const [variant, setVariant] = useState(recommended ?? ranking.order[0] ?? variants[0]?.id ?? "");
  const [chosenMode, setMode] = useState<Mode>();
  const [reason, setReason] = useState("");
  const { release, versions } = useApi("/rubrics/[name]/versions", { name: view.name }).data ?? {};
  const publish = useSend("POST", "/rubrics/[name]/versions", { name: view.name });
  const figures = variants.find(({ id }) => id === variant);
  const result = publish.data;
  const live = versions?.find(({ version }) => version === release?.version);
  const chosen = view.rubric.variants.find(({ id }) => id === variant);
  const candidate = chosen &&
    figures && {
      ...approachIn(view, chosen),
      threshold: figures.threshold,
      judge: isWording(chosen) ? { name: view.judge.name, model: view.model } : undefined,
    };
  // The holdout is closed until the first press, so until then the tune split foretells it.
  const rule = { passWhen: view.rubric.passWhen, threshold: figures?.threshold ?? 0 };
  const belowFloor =
    result?.floorMisses ??
    (figures
      ? floorMisses(view.rubric, fairTallyOf(countedRows(view.rows), { id: variant, rule }), "the tune split")
      : []);
  const mode = chosenMode ?? (belowFloor.length > 0 && release?.mode !== "shadow" ? "warn" : release?.mode);
  const isRefused = !!result?.objections.length;
  if (result?.version) return <PublishedDialog result={result} versionsPath={path} onClose={onClose} />;

  /** A reason answers the objections to one wording, and must not wave another through unseen. */
  function choose(id: string): void {
    setVariant(id);
    setReason("");
    publish.reset();
  }

  function submit(): void {
    publish.mutate({
      variant: variant || undefined,
      threshold: figures?.from === "default" ? undefined : figures?.threshold,
      mode,
      stopsAtFloor: !result && !chosenMode && (mode ?? "enforce") === "enforce",
      reason,
    });
  }

  return (
    <FormDialog
      title="Publish a version"
      action="Publish"
      status={publish}
      onSubmit={submit}
      onClose={onClose}
    >
      <div className="grid grid-cols-2 gap-3">
        {variants.length > 0 && (
          <Field label="Variant">
            <Select
              value={variant}
              disabled={publish.isPending}
              onChange={choose}
              options={variants.map(
                ({ id }) =>
                  [
                    id,
                    id === recommended
                      ? `${id} (recommended)`
                      : id === ranking.order[0]
                        ? `${id} (leading)`
                        : id,
                  ] as const,
              )}
            />
          </Field>
        )}
        <Field label="Mode">
          <ModeSelect rubricRole={view.rubric.role} value={mode ?? "enforce"} onChange={setMode} />
        </Field>
      </div>
      {figures && (
        <p>
          At threshold {formatThreshold(figures.threshold)} it{" "}
          {view.rubric.role === "merge" ? "asks for review of" : "rejects"} {figures.falseRejections} of{" "}
          {plural(figures.scores.good.length, "good case")} and misses {figures.misses} of{" "}
          {plural(figures.scores.bad.length, "bad case")}. Publishing opens the holdout (
          {plural(view.heldOutLabelled, "labelled case")}) and keeps the result with the version, which can
          never be changed.
        </p>
      )}
      {live && publish.isIdle && isUnchanged(live, view, candidate) && (
        <Notice tone="warn">
          Nothing has changed since v{live.version}, so a new version would check the same. You can change the
          mode on the Versions tab without publishing.
        </Notice>
      )}
      <SetupWarnings rubric={view.name} publishing={{ variant }} />
      {belowFloor.length > 0 && (
        <Notice tone="warn">
          {[
            ...(result && !isRefused ? ["Not published yet."] : []),
            ...belowFloor,
            ...(chosenMode ? [] : [`So ${mode} is chosen.`]),
          ].join(" ")}
        </Notice>
      )}
      {result && isRefused && (
        <Notice tone="error">
          {["Not published.", ...result.objections, "To publish all the same, give a reason."].join("\n")}
        </Notice>
      )}
      {result && <EvidenceTable evidence={result.evidence} />}
      {/* Asked for only after a refusal, since a reason overrides objections that must first be seen. */}
      {isRefused && (
        <Field label="Reason" hint="Kept with the version.">
          <Input required value={reason} onChange={(event) => setReason(event.target.value)} />
        </Field>
      )}
    </FormDialog>
  );
}
