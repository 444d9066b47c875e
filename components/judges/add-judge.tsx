import { type ReactNode, useState } from "react";
import { useSend } from "@/components/api/use-api";
import { Button } from "@/components/ui/button";
import { Card } from "@/components/ui/card";
import { Checkbox, Field, Input, Select } from "@/components/ui/fields";
import { ErrorNotice, Notice } from "@/components/ui/notice";
import { Segments } from "@/components/ui/segments";
import { PRESET_NAMES, type PresetName, presetOf } from "@/lib/judges/presets";
import { FindServers } from "./find-servers";

function fieldsOf(preset: PresetName) {
  const { kind, url, model = "", apiKeyEnv = "" } = presetOf(preset);
  return { preset, name: preset as string, kind, url, model, apiKeyEnv };
}

export function AddJudge(): ReactNode {
  const [fields, setFields] = useState(fieldsOf("jev"));
  const [isDefault, setDefault] = useState(true);
  const add = useSend("PUT", "/judges", {});
  const input = (key: "name" | "url" | "model" | "apiKeyEnv") => (
    <Input
      required={key !== "apiKeyEnv"}
      className="font-mono text-xs"
      value={fields[key]}
      onChange={({ target }) => setFields({ ...fields, [key]: target.value })}
    />
  );
  function fill(preset: PresetName, found?: { url: string; model: string }): void {
    add.reset();
    setFields({ ...fieldsOf(preset), ...found });
  }
  return (
    <Card aria-label="Add a judge" className="flex flex-col gap-3 p-4">
      <FindServers onPick={({ preset, url }, model) => fill(preset ?? "llama.cpp", { url, model })} />
      <form
        className="flex flex-col gap-3 border-t pt-3"
        onSubmit={(event) => {
          event.preventDefault();
          add.mutate({ ...fields, isDefault });
        }}
      >
        <Segments
          label="Preset"
          value={fields.preset}
          options={PRESET_NAMES.map((name) => [name, presetOf(name).title])}
          onChange={fill}
        />
        <p className="text-muted">{presetOf(fields.preset).hint}</p>
        <div className="grid grid-cols-[1fr_1fr_2fr_1.5fr_1.5fr] gap-3">
          <Field label="Name">{input("name")}</Field>
          <Field label="Kind">
            <Select
              value={fields.kind}
              options={["system-one", "logprobs"]}
              onChange={(kind) => setFields({ ...fields, kind })}
            />
          </Field>
          <Field label="Address">{input("url")}</Field>
          <Field label="Model">{input("model")}</Field>
          <Field
            label="Variable with its key"
            hint="Set it before you start the workbench. The key goes in no file."
          >
            {input("apiKeyEnv")}
          </Field>
        </div>
        <div className="flex items-center gap-4">
          <Button look="primary" type="submit" disabled={add.isPending}>
            Add the judge
          </Button>
          <Checkbox checked={isDefault} onChange={setDefault}>
            Use it for every draft that names no judge
          </Checkbox>
        </div>
        <ErrorNotice error={add.error} />
        {add.data && (
          <Notice tone="done">
            Added {add.data.name} to rubrics/judges.yaml. Give it the exam above, to see whether it is any
            good.
          </Notice>
        )}
      </form>
    </Card>
  );
}
