import { type FormEvent, type ReactNode, useState } from "react";
import { rubricPath, setPath } from "@/components/api/paths";
import { useStreamingMutation } from "@/components/api/use-api";
import { WorkStatus } from "@/components/import/work-status";
import { Button, LinkButton } from "@/components/ui/button";
import { Dialog, DialogActions } from "@/components/ui/dialog";
import { Field, Input } from "@/components/ui/fields";
import { Notice, Warnings } from "@/components/ui/notice";
import { describeImport } from "@/lib/importers/describe-import";
import type { ThemeTally } from "@/lib/importers/sessions/census";

interface Props {
  theme: ThemeTally;
  paths: string[];
  onClose: () => void;
}

export function StartDialog({ theme, paths, onClose }: Props): ReactNode {
  const [name, setName] = useState(theme.id);
  const work = useStreamingMutation("/census/start", {});
  const started = work.data;

  function submit(event: FormEvent): void {
    event.preventDefault();
    work.mutate({ theme: theme.id, name: name.trim(), paths });
  }

  return (
    <Dialog title={`Start a rubric: ${theme.title}`} onClose={onClose}>
      {started ? (
        <>
          <Notice tone="done">{`Wrote ${started.file}.\n${describeImport(started)}`}</Notice>
          <Warnings of={started.warnings} />
          <DialogActions>
            <LinkButton href={rubricPath(started.rubric)}>Open the rubric</LinkButton>
            {started.added + started.unchanged > 0 && (
              <LinkButton look="primary" href={setPath(started.set)}>
                Confirm the suggestions →
              </LinkButton>
            )}
          </DialogActions>
        </>
      ) : (
        <form onSubmit={submit} className="flex flex-col gap-4">
          <Field
            label="Name"
            hint={`The rubric judges each ${theme.subject}. A set of the same name gets this theme’s corrections, as suggestions.`}
          >
            <Input data-autofocus required value={name} onChange={(event) => setName(event.target.value)} />
          </Field>
          <WorkStatus work={work} />
          <DialogActions>
            <Button look="primary" type="submit" disabled={work.isPending}>
              Create the rubric and its set
            </Button>
          </DialogActions>
        </form>
      )}
    </Dialog>
  );
}
