import { Play } from "lucide-react";
import type { FormEvent, ReactNode } from "react";
import { useState } from "react";
import { Button } from "@/components/ui/button";
import { Field, Input, Select } from "@/components/ui/fields";
import { Progress } from "@/components/ui/progress";
import { capabilitiesOf } from "@/lib/judges/capabilities";
import type { ComparedWording } from "@/lib/tuning/compared-wordings";
import { describeProgress } from "@/lib/tuning/improve/describe-search";
import { countWords } from "@/lib/tuning/improve/edit";
import { DEFAULT_GROWTH, DEFAULT_LIMITS } from "@/lib/tuning/improve/limits";
import type { RubricView } from "@/lib/tuning/rubric-view";
import type { SearchState } from "./use-search";

interface Props {
  view: RubricView;
  wordings: readonly ComparedWording[];
  wording: ComparedWording;
  onWording: (id: string) => void;
  search: SearchState;
}

export function SearchForm({ view, wordings, wording, onWording, search }: Props): ReactNode {
  const [rewriter, setRewriter] = useState("");
  const writers = view.judges.filter((judge) => capabilitiesOf(judge).canWrite).map(({ name }) => name);
  const { log } = search;

  function start(event: FormEvent<HTMLFormElement>): void {
    event.preventDefault();
    const form = new FormData(event.currentTarget);
    const number = (name: string) => Number(form.get(name));
    // A survivor is about to take the lead, and the screen must stay on the wording that it came from.
    onWording(wording.id);
    search.start({
      variant: wording.id,
      budget: number("budget"),
      steps: number("steps"),
      editWords: number("editWords"),
      maxWords: number("maxWords") || undefined,
      rewriter: rewriter || undefined,
    });
  }

  return (
    <form onSubmit={start} className="flex flex-col gap-3 p-3">
      <fieldset
        disabled={search.isRunning}
        className="grid grid-cols-[2fr_1fr_1fr_1fr_1fr_2fr] items-end gap-3"
      >
        <Field label="Start from">
          <Select
            value={wording.id}
            options={wordings.map(({ id, title }) => [id, title] as const)}
            onChange={onWording}
          />
        </Field>
        <Field label="Most requests">
          <Input name="budget" type="number" required min={0} defaultValue={DEFAULT_LIMITS.budget} />
        </Field>
        <Field label="Most steps">
          <Input name="steps" type="number" required min={1} max={100} defaultValue={DEFAULT_LIMITS.steps} />
        </Field>
        <Field label="Most words per edit">
          <Input name="editWords" type="number" required min={0} defaultValue={DEFAULT_LIMITS.editWords} />
        </Field>
        <Field label="Most words in all">
          <Input
            name="maxWords"
            type="number"
            min={1}
            placeholder={wording.question && `${countWords(wording.question) + DEFAULT_GROWTH}`}
          />
        </Field>
        <Field label="Chat model for rewrites">
          <Select
            value={rewriter}
            options={[["", writers.length > 0 ? "None" : "None: add a logprobs judge first"], ...writers]}
            onChange={setRewriter}
          />
        </Field>
      </fieldset>
      {search.isRunning ? (
        <Progress done={log?.requests} total={log?.budget} onCancel={search.cancel}>
          {log ? describeProgress(log) : "Starting…"}
        </Progress>
      ) : (
        <div className="flex items-center gap-3">
          <Button type="submit" look="primary" icon={Play}>
            Improve
          </Button>
          <span className="text-muted">
            Judge {view.judge.name} scores small edits on the tune split. Survivors become variants. The
            holdout is not used, and nothing is published.
          </span>
        </div>
      )}
    </form>
  );
}
