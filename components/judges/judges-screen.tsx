"use client";

import type { ReactNode } from "react";
import { useApi } from "@/components/api/use-api";
import { Screen } from "@/components/shell/screen";
import { Card, Column, Heading } from "@/components/ui/card";
import { Loaded } from "@/components/ui/loaded";
import { JudgeCard } from "./judge-card";

const WAYS = [
  {
    title: "Hosted",
    how: "Set TYPESAFE_API_KEY and start the workbench again. Name an exact model, so that scores stay put.",
    entry: ["jev:", "kind: system-one", "model: jev-1.14.0", "apiKeyEnv: TYPESAFE_API_KEY"],
  },
  {
    title: "On this machine",
    how: "Serve a code model of a few billion parameters with Ollama or llama-server.",
    entry: ["ollama:", "kind: logprobs", "url: http://127.0.0.1:11434/v1", "model: my-model"],
  },
  {
    title: "On your team’s GPUs",
    how: "Run “vllm serve” once for everyone’s hooks. The code stays in your network.",
    entry: [
      "cluster:",
      "kind: logprobs",
      "url: http://gpu.internal:8000/v1",
      "model: my-model",
      "concurrency: 32",
    ],
  },
];

export function JudgesScreen(): ReactNode {
  const query = useApi("/judges", {});
  return (
    <Screen title="Judges">
      <Column>
        <Heading>This repository’s judges</Heading>
        <div className="flex flex-col gap-3">
          <Loaded query={query}>
            {(judges) => judges.map((judge) => <JudgeCard key={judge.name} judge={judge} />)}
          </Loaded>
        </div>
        <Heading>Get a judge that reasons</Heading>
        <p className="text-muted">
          Add one of these to rubrics/judges.yaml, and pick it on Calibrate. A threshold belongs to one judge,
          so score and publish again. Figures compares two judges on one wording.
        </p>
        <div className="grid gap-3 md:grid-cols-3">
          {WAYS.map(({ title, how, entry }) => (
            <Card key={title} className="flex flex-col gap-2 p-4">
              <h3 className="font-semibold">{title}</h3>
              <p className="text-muted">{how}</p>
              <pre className="flex-1 rounded bg-raised p-3 text-xs whitespace-pre-wrap wrap-anywhere">{`judges:\n  ${entry.join("\n    ")}`}</pre>
            </Card>
          ))}
        </div>
      </Column>
    </Screen>
  );
}
