import type { ReactNode } from "react";
import { SelectionFields } from "@/components/selection/selection-fields";
import { commaSeparated, spaceSeparated } from "@/components/ui/field-text";
import { Checkbox, Field, Input, LinesInput } from "@/components/ui/fields";
import { GitHubFields } from "./github-fields";
import { type FormProps, selectionIn } from "./source-form";

function Filters({ source, onChange }: FormProps<"prs">): ReactNode {
  const { since, until, paths = [], authors = [], botNames = [], names = [] } = source;
  const inUse = [since, until, paths[0], authors[0], botNames[0], names[0]].filter(Boolean).length;
  return (
    <details>
      <summary className="font-medium">Filters{inUse > 0 && ` (${inUse} in use)`}</summary>
      <div className="mt-3 flex flex-col gap-3">
        <div className="grid grid-cols-2 gap-3">
          <Field label="First day">
            <Input
              type="date"
              defaultValue={since}
              onChange={(event) => onChange({ since: event.target.value || undefined })}
            />
          </Field>
          <Field label="Last day">
            <Input
              type="date"
              defaultValue={until}
              onChange={(event) => onChange({ until: event.target.value || undefined })}
            />
          </Field>
        </div>
        <Field label="Touching these paths" hint="One glob a line. Start with ! to exclude.">
          <LinesInput
            rows={2}
            placeholder="app/models/**"
            defaultValue={paths}
            onChange={(globs) => onChange({ paths: globs })}
          />
        </Field>
        <Field label="By these authors" hint="Parts of names or emails, with commas between.">
          <Input
            defaultValue={authors.join(", ")}
            onChange={(event) => onChange({ authors: commaSeparated(event.target.value) })}
          />
        </Field>
        <Field label="More bot accounts" hint="Dependabot, Renovate and names that end in [bot] are known.">
          <Input
            defaultValue={botNames.join(", ")}
            onChange={(event) => onChange({ botNames: commaSeparated(event.target.value) })}
          />
        </Field>
        <Field label="Or only these" hint="PR numbers or commits. No other filter applies to them.">
          <Input
            placeholder="#412 9fceb02"
            defaultValue={names.join(" ")}
            onChange={(event) => onChange({ names: spaceSeparated(event.target.value) })}
          />
        </Field>
      </div>
    </details>
  );
}

export function PrsForm({ source, onChange }: FormProps<"prs">): ReactNode {
  return (
    <>
      <SelectionFields label="One case is" first={selectionIn(source)} onChange={onChange} />
      <div className="grid grid-cols-2 gap-3">
        <Field label="How many, newest first">
          <Input
            type="number"
            required
            min={1}
            defaultValue={source.limit}
            onChange={(event) => onChange({ limit: event.target.valueAsNumber })}
          />
        </Field>
        <Field label="Merged into">
          <Input
            placeholder="HEAD"
            defaultValue={source.branch}
            onChange={(event) => onChange({ branch: event.target.value.trim() || undefined })}
          />
        </Field>
      </div>
      <Field label="At most this many from bots" hint="Dependency bumps can fill a set. 0 leaves bots out.">
        <Input
          type="number"
          min={0}
          placeholder="No cap"
          defaultValue={source.maxBots}
          onChange={({ target }) => onChange({ maxBots: target.value ? target.valueAsNumber : undefined })}
        />
      </Field>
      <Filters source={source} onChange={onChange} />
      <div className="flex flex-col gap-2">
        <Checkbox checked={source.commits ?? false} onChange={(commits) => onChange({ commits })}>
          Include plain commits, made without a PR
        </Checkbox>
        <Checkbox checked={source.reverts ?? true} onChange={(reverts) => onChange({ reverts })}>
          Label reverted PRs as bad
        </Checkbox>
        <Checkbox
          checked={source.github ?? false}
          onChange={(github) => onChange({ github, githubRepo: undefined, verdicts: {}, prLabels: {} })}
        >
          Label by the reviews on GitHub
        </Checkbox>
      </div>
      {source.github && <GitHubFields source={source} onChange={onChange} />}
    </>
  );
}
