import clsx from "clsx";
import { useRouter } from "next/navigation";
import { type FormEvent, type ReactNode, useState } from "react";
import { importPath, rubricPath } from "@/components/api/paths";
import { useSend } from "@/components/api/use-api";
import { Badge } from "@/components/ui/badge";
import { Button } from "@/components/ui/button";
import { Checkbox, Field, Input } from "@/components/ui/fields";
import { ErrorNotice } from "@/components/ui/notice";
import type { Template } from "@/lib/templates/templates";

export function TemplatePicker({ templates }: { templates: Template[] }): ReactNode {
  const router = useRouter();
  const [template, setTemplate] = useState(templates[0]?.name ?? "");
  const [name, setName] = useState<string>();
  const [examples, setExamples] = useState(true);
  const start = useSend("POST", "/rubrics", {});

  async function submit(event: FormEvent): Promise<void> {
    event.preventDefault();
    // The error is shown below.
    const started = await start.mutateAsync({ template, name, examples }).catch(() => undefined);
    if (started)
      router.push(
        started.examples || !started.asks ? rubricPath(started.rubric) : importPath(started.rubric),
      );
  }

  return (
    <form onSubmit={submit} className="flex flex-col gap-4">
      <fieldset className="flex flex-col gap-2">
        <legend className="mb-2 font-medium">Start from a template</legend>
        {templates.map((each) => (
          <label
            key={each.name}
            className="flex cursor-pointer gap-3 rounded-lg border bg-surface px-3 py-2 has-checked:border-accent has-checked:bg-accent-soft/50"
          >
            <input
              type="radio"
              name="template"
              className="mt-1 self-start"
              checked={each.name === template}
              onChange={() => setTemplate(each.name)}
            />
            <span>
              <span className="flex items-center gap-2 font-medium">
                {each.title} <Badge>{each.asks ? `each ${each.subject}` : "gates alone"}</Badge>
              </span>
              <span className={clsx("text-muted", each.name !== template && "line-clamp-1")}>
                {each.description}
              </span>
            </span>
          </label>
        ))}
      </fieldset>
      <Field label="Name">
        <Input required value={name ?? template} onChange={(event) => setName(event.target.value)} />
      </Field>
      {templates.find((each) => each.name === template)?.asks && (
        <Checkbox checked={examples} onChange={setExamples}>
          Include its model-labelled examples and their recorded scores, for a first chart at once
        </Checkbox>
      )}
      <ErrorNotice error={start.error} />
      <div>
        <Button type="submit" disabled={start.isPending}>
          Create the rubric
        </Button>
      </div>
    </form>
  );
}
