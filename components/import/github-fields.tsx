import type { ReactNode } from "react";
import { commaSeparated } from "@/components/ui/field-text";
import { Field, Input, Select } from "@/components/ui/fields";
import {
  type LabelOutcome,
  type ReviewVerdict,
  USUAL_OUTCOMES,
  VERDICTS,
} from "@/lib/importers/github/verdict-mapping";
import type { FormProps } from "./source-form";

const VERDICT_NAMES: Record<ReviewVerdict, string> = {
  "changes-requested": "Changes requested",
  objected: "Inline comments",
  commented: "Only discussed",
  approved: "Clean approval",
  unreviewed: "Merged unreviewed",
};

const OUTCOME_NAMES = [
  ["pass", "Good"],
  ["suggest-pass", "Suggest good"],
  ["none", "No label"],
  ["suggest-fail", "Suggest bad"],
  ["fail", "Bad"],
] as const;

const PR_LABEL_FIELDS = [
  ["fail", "PR labels for bad", "risky, incident"],
  ["pass", "PR labels for good", "docs"],
] as const;

export function GitHubFields({ source, onChange }: FormProps<"prs">): ReactNode {
  const prLabels = Object.entries(source.prLabels ?? {});

  function setPrLabels(outcome: LabelOutcome, text: string): void {
    const named = commaSeparated(text).map((name) => [name, outcome] as const);
    onChange({
      prLabels: Object.fromEntries([...prLabels.filter(([, each]) => each !== outcome), ...named]),
    });
  }

  return (
    <div className="flex flex-col gap-3 rounded-md border p-3">
      <Field
        label="GitHub repository"
        hint="OWNER/NAME or its URL. The token is GITHUB_TOKEN or gh’s login, where the workbench was started."
      >
        <Input
          placeholder="From the remote"
          defaultValue={source.githubRepo}
          onChange={(event) => onChange({ githubRepo: event.target.value.trim() || undefined })}
        />
      </Field>
      {VERDICTS.map((verdict) => (
        <div key={verdict} className="grid grid-cols-2 items-center gap-3">
          <label htmlFor={`verdict-${verdict}`}>{VERDICT_NAMES[verdict]}</label>
          <Select<LabelOutcome>
            id={`verdict-${verdict}`}
            value={source.verdicts?.[verdict] ?? USUAL_OUTCOMES[verdict]}
            options={OUTCOME_NAMES}
            onChange={(outcome) => onChange({ verdicts: { ...source.verdicts, [verdict]: outcome } })}
          />
        </div>
      ))}
      <div className="grid grid-cols-2 gap-3">
        {PR_LABEL_FIELDS.map(([outcome, label, example]) => (
          <Field key={outcome} label={label}>
            <Input
              placeholder={example}
              defaultValue={prLabels.flatMap(([name, each]) => (each === outcome ? name : [])).join(", ")}
              onChange={(event) => setPrLabels(outcome, event.target.value)}
            />
          </Field>
        ))}
      </div>
    </div>
  );
}
