import { useQueryClient } from "@tanstack/react-query";
import { type ReactNode, useState } from "react";
import { send } from "@/components/api/client";
import { useApi, useSend } from "@/components/api/use-api";
import { catchUp } from "@/components/api/use-changes";
import { askFirst } from "@/components/ui/ask";
import { TextButton } from "@/components/ui/button";
import { Dialog } from "@/components/ui/dialog";
import { Field, FileInput } from "@/components/ui/fields";
import { formatMoment } from "@/components/ui/format-moment";
import { ErrorNotice, Notice } from "@/components/ui/notice";
import { Table } from "@/components/ui/table";
import type { KeptLog } from "@/lib/monitor/verdicts/add-log";
import { describeAddedLog, describeRubrics } from "@/lib/monitor/verdicts/describe-log";

interface Outcome {
  tone: "done" | "error";
  text: string;
}

/** One request for each, so that a file that is refused stops no other. */
async function addFile(file: File): Promise<Outcome> {
  try {
    const added = await send("POST", "/logs", {}, [{ name: file.name, text: await file.text() }]);
    return { tone: "done", text: added.map((each) => describeAddedLog(file.name, each)).join() };
  } catch (thrown) {
    return { tone: "error", text: (thrown as Error).message };
  }
}

export function LogsDialog({ onClose }: { onClose: () => void }): ReactNode {
  const client = useQueryClient();
  const logs = useApi("/logs", {});
  const remove = useSend("DELETE", "/logs", {});
  const [outcomes, setOutcomes] = useState<Outcome[]>([]);

  async function add(files: File[]): Promise<void> {
    const all: Outcome[] = [];
    for (const file of files) all.push(await addFile(file));
    setOutcomes(all);
    await catchUp(client);
  }
  async function askToRemove({ keptIn, rubrics }: KeptLog): Promise<void> {
    const lines = [
      `Its verdicts (${describeRubrics(rubrics)}) leave this machine’s monitor until you add the file again. Cases kept from it stay.`,
    ];
    if (await askFirst({ title: "Remove this log?", lines, action: "Remove it" }))
      remove.mutate({ keptIn }, { onSuccess: () => setOutcomes([]) });
  }

  const rows = logs.data?.map((log) => ({
    key: log.keptIn,
    cells: [
      log.at && formatMoment(log.at),
      describeRubrics(log.rubrics),
      <TextButton key="remove" onClick={() => askToRemove(log)}>
        Remove
      </TextButton>,
    ],
  }));
  return (
    <Dialog title="Logs from the Action" onClose={onClose}>
      <Field label="Add logs" hint="The checks.jsonl of each run, unpacked from its artifact.">
        <FileInput multiple onChoose={add} />
      </Field>
      {[...outcomes.entries()].map(([at, { tone, text }]) => (
        <Notice key={at} tone={tone}>
          {text}
        </Notice>
      ))}
      <ErrorNotice error={remove.error ?? logs.error} />
      {!!rows?.length && <Table head={["Checked", "Verdicts", "Take back"]} rows={rows} />}
    </Dialog>
  );
}
