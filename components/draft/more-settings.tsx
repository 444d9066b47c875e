import type { ReactNode } from "react";
import { Checkbox, Field, Input, Select, Textarea } from "@/components/ui/fields";
import { fromPercent, toPercent } from "@/components/ui/percent";
import type { Rubric } from "@/lib/rubrics/rubric-schema";
import { KINDS, type SubjectKind } from "@/lib/subjects/kinds";

type More = Pick<Rubric, "description" | "role" | "floor" | "presumeGood" | "keepExamples">;

export function moreSettingsOf({ description, role, floor, presumeGood, keepExamples }: Rubric): More {
  return { description, role, floor, presumeGood, keepExamples };
}

interface Props {
  value: More;
  subject: SubjectKind;
  hasExamples: boolean;
  /** False for gates alone. */
  asks: boolean;
  onChange: (value: More) => void;
}

/** The settings that few people change. */
export function MoreSettings({ value, subject, hasExamples, asks, onChange }: Props): ReactNode {
  const change = (fields: Partial<More>) => onChange({ ...value, ...fields });
  return (
    <details>
      <summary className="font-medium">More settings</summary>
      <div className="mt-3 flex flex-col gap-4">
        <Field label="Description">
          <Textarea
            rows={3}
            value={value.description ?? ""}
            onChange={({ target }) => change({ description: target.value || undefined })}
          />
        </Field>
        <Field label="A failure">
          <Select
            value={value.role}
            options={[
              ["check", "rejects the commit"],
              ["merge", "asks for review before the merge"],
            ]}
            onChange={(role) => change({ role })}
          />
        </Field>
        {asks && (
          <>
            <Field
              label="Floor (%)"
              hint="A check that catches fewer of the bad cases than this only warns. Empty for no floor."
            >
              <Input
                type="number"
                min={0}
                max={100}
                step="any"
                defaultValue={value.floor && toPercent(value.floor.catches)}
                onChange={({ target }) =>
                  change({ floor: target.value ? { catches: fromPercent(target.value) } : undefined })
                }
              />
            </Field>
            <Checkbox
              checked={value.presumeGood ?? KINDS[subject].isPresumedGood}
              onChange={(presumeGood) => change({ presumeGood })}
            >
              On import, presume that committed code keeps this rule
            </Checkbox>
          </>
        )}
        {hasExamples && (
          <Checkbox
            checked={value.keepExamples ?? true}
            onChange={(keepExamples) => change({ keepExamples })}
          >
            Go on counting the template’s examples once there are cases of our own
          </Checkbox>
        )}
      </div>
    </details>
  );
}
