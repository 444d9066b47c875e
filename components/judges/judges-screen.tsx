"use client";

import type { ReactNode } from "react";
import { useApi } from "@/components/api/use-api";
import { Screen } from "@/components/shell/screen";
import { Column, Heading } from "@/components/ui/card";
import { Loaded } from "@/components/ui/loaded";
import { AddJudge } from "./add-judge";
import { JudgeCard } from "./judge-card";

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
        <Heading>Connect a judge that reasons</Heading>
        <AddJudge />
      </Column>
    </Screen>
  );
}
