"use client";

import { ScanSearch } from "lucide-react";
import { parseAsString, useQueryState } from "nuqs";
import { type ReactNode, useEffect, useEffectEvent, useMemo, useState } from "react";
import { useStreamingMutation } from "@/components/api/use-api";
import { useAdvice } from "@/components/calibrate/use-advice";
import { RunProgressBar } from "@/components/runs/run-progress-bar";
import { WordingsScreen } from "@/components/shell/wordings-screen";
import { Button } from "@/components/ui/button";
import { Toolbar } from "@/components/ui/card";
import { Empty } from "@/components/ui/empty";
import { Select } from "@/components/ui/fields";
import { FormDialog } from "@/components/ui/form-dialog";
import { ErrorNotice, Warnings } from "@/components/ui/notice";
import { Term } from "@/components/ui/term";
import { valueFor } from "@/lib/base/stats/figures";
import { describeScan, scanWarnings } from "@/lib/overview/scan/describe-scan";
import { isWording } from "@/lib/rubrics/variant-schema";
import { calibrate } from "@/lib/tuning/calibrate";
import type { RubricView } from "@/lib/tuning/rubric-view";
import { FlaggedList } from "./flagged-list";

function Scanner({ view }: { view: RubricView }): ReactNode {
  const { variants } = view.rubric;
  const { focus } = useAdvice(
    view,
    useMemo(() => calibrate(variants, view), [variants, view]),
  );
  const able = variants.filter(({ id }) => !valueFor(view.learned ?? {}, id)?.needs);
  // Labels given here may change the advice, and the list must not change under the keys.
  const [first] = useState(focus?.id ?? (able.find((each) => !isWording(each)) ?? able[0])?.id);
  const [named, setVariant] = useQueryState("variant", parseAsString);
  const variant = variants.find(({ id }) => id === (named ?? first));
  const scan = useStreamingMutation("/rubrics/[name]/scan", { name: view.name });
  const [isOpening, setOpening] = useState(false);
  const start = (all = false) => scan.mutate({ variant: variant?.id, all });
  const asksJudge = !variant || isWording(variant);

  // A judge costs time or money, so it waits to be asked.
  const begin = useEffectEvent((id?: string) => (id && !asksJudge ? start() : scan.cancel()));
  useEffect(() => begin(variant?.id), [variant?.id]);

  return (
    <>
      <Toolbar>
        <Select
          aria-label="Variant"
          value={variant?.id ?? ""}
          options={variants.map(({ id }) => [id, `Variant: ${id}`] as const)}
          onChange={(id) => void setVariant(id)}
        />
        {scan.isPending ? (
          <RunProgressBar progress={scan.progress} onCancel={scan.cancel} />
        ) : (
          <Button look={scan.data ? "plain" : "primary"} icon={ScanSearch} onClick={() => start()}>
            {scan.data ? "Scan again" : "Scan"}
          </Button>
        )}
        <p role="status" className="min-w-0 flex-1">
          {scan.data && describeScan(scan.data, view.rubric)}
        </p>
        {!!scan.data?.heldOut && (
          <Button look="quiet" onClick={() => setOpening(true)}>
            Show them too
          </Button>
        )}
      </Toolbar>
      <div className="flex flex-col gap-2 px-4 not-empty:py-2">
        <ErrorNotice error={scan.error} />
        <Warnings of={scan.data ? scanWarnings(scan.data) : []} />
      </div>
      {scan.data && <FlaggedList key={scan.submittedAt} scan={scan.data} passWhen={view.rubric.passWhen} />}
      {scan.isIdle && (
        <Empty title="See what this would reject today">
          A scan scores the committed code that the rule is about.{" "}
          {asksJudge && `With a wording, the judge ${view.judge.name} reads all of it.`}
        </Empty>
      )}
      {isOpening && (
        <FormDialog
          title="Show the held-out files?"
          action="Show them"
          onSubmit={() => {
            setOpening(false);
            start(true);
          }}
          onClose={() => setOpening(false)}
        >
          <p>
            The <Term of="holdout" /> is a fair test only while it shapes no variant. This look is recorded,
            and its cases cannot be labelled here.
          </p>
        </FormDialog>
      )}
    </>
  );
}

export function ScanScreen(): ReactNode {
  return <WordingsScreen>{(view) => <Scanner view={view} />}</WordingsScreen>;
}
