"use client";

import { useRouter, useSearchParams } from "next/navigation";
import { type FormEvent, type ReactNode, useState } from "react";
import { importPath, setPath } from "@/components/api/paths";
import { useApi, useStreamingMutation } from "@/components/api/use-api";
import { type ChosenGlobs, GlobFields } from "@/components/selection/glob-fields";
import { type ChosenSelection, SelectionFields } from "@/components/selection/selection-fields";
import { SubjectCountPane } from "@/components/selection/subject-count-pane";
import { Screen } from "@/components/shell/screen";
import { StepList } from "@/components/shell/step-list";
import { Button } from "@/components/ui/button";
import { textIn } from "@/components/ui/field-text";
import { Field, Input, Textarea } from "@/components/ui/fields";
import { Loaded } from "@/components/ui/loaded";
import { ErrorNotice } from "@/components/ui/notice";
import { useUnsaved } from "@/components/ui/use-unsaved";
import type { SubjectKind } from "@/lib/subjects/kinds";
import { guessName, guessSubject } from "@/lib/templates/own/guess-from-rule";

const DIRECTIONS = [
  ["true", "Good code", "It says what code should do, or should never do."],
  ["false", "Bad code", "It describes the mistake itself."],
];

function NewRubricForm({ usualGlobs }: { usualGlobs: Record<SubjectKind, string[]> }): ReactNode {
  const router = useRouter();
  const address = useSearchParams();
  const [statement, setStatement] = useState(address.get("rule") ?? "");
  const [selection, setSelection] = useState<ChosenSelection>(() => guessSubject(statement));
  const [typedGlobs, setGlobs] = useState<ChosenGlobs | undefined>(
    address.has("glob") ? { include: address.getAll("glob"), exclude: [] } : undefined,
  );
  const [globsFor, setGlobsFor] = useState(selection.subject);
  const [name, setName] = useState<string>();
  const { onInput } = useUnsaved();
  const create = useStreamingMutation("/new-rubric", {});
  const globs = typedGlobs ?? { include: usualGlobs[globsFor], exclude: [] };

  function select(chosen: ChosenSelection): void {
    setSelection(chosen);
    if (!typedGlobs) setGlobsFor(chosen.subject);
  }

  function submit(event: FormEvent<HTMLFormElement>): void {
    event.preventDefault();
    const form = new FormData(event.currentTarget);
    const text = (field: string) => textIn(form, field).trim();
    create.mutate(
      {
        name: text("name"),
        statement,
        passWhen: text("passWhen") === "true",
        repair: text("repair"),
        ...selection,
        ...globs,
      },
      { onSuccess: ({ rubric, cases }) => router.push(cases > 0 ? setPath(rubric) : importPath(rubric)) },
    );
  }

  return (
    <div className="flex min-h-0 flex-1">
      <form onSubmit={submit} onInput={onInput} className="flex w-124 shrink-0 flex-col border-r bg-surface">
        <div className="flex flex-1 flex-col gap-3.5 overflow-auto p-4 *:shrink-0">
          <Field label="The rule, in one sentence">
            <Textarea
              required
              rows={2}
              value={statement}
              onChange={({ target }) => setStatement(target.value)}
            />
          </Field>
          <fieldset className="grid grid-cols-2 gap-2">
            <legend className="mb-1 font-medium">Does that sentence describe good code or bad?</legend>
            {DIRECTIONS.map(([value, title, hint]) => (
              <label
                key={value}
                className="flex cursor-pointer gap-2 rounded-lg border px-3 py-1.5 has-checked:border-accent has-checked:bg-accent-soft/50"
              >
                <input required type="radio" name="passWhen" value={value} className="mt-1 self-start" />
                <span>
                  <span className="block font-medium">{title}</span>
                  <span className="text-xs text-muted">{hint}</span>
                </span>
              </label>
            ))}
          </fieldset>
          <SelectionFields label="What is it about?" first={selection} onChange={select} />
          <GlobFields key={globsFor} value={globs} onChange={setGlobs} />
          <Field label="What a rejected commit is told">
            <Textarea
              name="repair"
              rows={2}
              placeholder="How to mend it. Left empty, it is the rule itself."
            />
          </Field>
          <Field label="Name">
            <Input
              name="name"
              required
              value={name ?? guessName(statement)}
              onChange={({ target }) => setName(target.value)}
            />
          </Field>
        </div>
        <div className="flex flex-col gap-2 border-t p-4">
          <ErrorNotice error={create.error} />
          <div className="flex items-center gap-3">
            <Button look="primary" type="submit" disabled={create.isPending || create.isSuccess}>
              Create, and start labelling
            </Button>
            <p role="status" className="text-muted">
              {create.isPending &&
                `Gathering cases…${create.progress ? ` ${create.progress.done} ${create.progress.unit} read` : ""}`}
            </p>
          </div>
        </div>
      </form>
      <SubjectCountPane question={{ ...selection, ...globs }} />
    </div>
  );
}

export function NewScreen(): ReactNode {
  const query = useApi("/new-rubric", {});
  return (
    <Screen title="New rubric" steps={<StepList current="Rule" />}>
      <Loaded query={query}>{(usualGlobs) => <NewRubricForm usualGlobs={usualGlobs} />}</Loaded>
    </Screen>
  );
}
