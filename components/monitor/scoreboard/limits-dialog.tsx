import { type ReactNode, useState } from "react";
import { useSend } from "@/components/api/use-api";
import { Field, Input } from "@/components/ui/fields";
import { FormDialog } from "@/components/ui/form-dialog";
import { fromPercent, toPercent } from "@/components/ui/percent";
import { type LimitName, MEASURES, type Measure } from "@/lib/monitor/scoreboard/measures";
import type { Limits } from "@/lib/rubrics/version-schema";

const UNITS = { share: " (%)", count: "", ms: " (ms)", dollars: " ($ a week)" };

const shownValue = (limit: number, { unit }: Measure) => (unit === "share" ? toPercent(limit) : limit);
const typedValue = (text: string, { unit }: Measure) => (unit === "share" ? fromPercent(text) : Number(text));

interface Props {
  name: string;
  limits: Limits;
  onClose: () => void;
}

export function LimitsDialog({ name, limits, onClose }: Props): ReactNode {
  const [typed, setTyped] = useState<Partial<Record<LimitName, string>>>({});
  const save = useSend("PUT", "/rubrics/[name]/scoreboard", { name });
  const changes = MEASURES.flatMap((measure) => {
    const text = typed[measure.limit];
    return text === undefined ? [] : [[measure.limit, text === "" ? null : typedValue(text, measure)]];
  });

  return (
    <FormDialog
      title="Limits"
      action="Save the limits"
      status={save}
      canSubmit={changes.length > 0}
      onSubmit={() => save.mutate(Object.fromEntries(changes), { onSuccess: onClose })}
      onClose={onClose}
    >
      <p className="text-muted">
        A week past a limit raises an alert, and changes no verdict. Limits are kept in release.yaml. Leave a
        field empty for no limit.
      </p>
      <div className="grid gap-3 sm:grid-cols-2">
        {MEASURES.map((measure) => {
          const { limit, title, unit, isFloor, meaning } = measure;
          const stored = limits[limit];
          return (
            <Field
              key={limit}
              label={`${title}, at ${isFloor ? "least" : "most"}${UNITS[unit]}`}
              hint={meaning}
            >
              <Input
                type="number"
                min={0}
                max={unit === "share" ? 100 : undefined}
                step={unit === "count" ? 1 : "any"}
                value={typed[limit] ?? (stored === undefined ? "" : shownValue(stored, measure))}
                onChange={(event) => setTyped({ ...typed, [limit]: event.target.value })}
              />
            </Field>
          );
        })}
      </div>
    </FormDialog>
  );
}
