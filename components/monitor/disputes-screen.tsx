"use client";

import type { ReactNode } from "react";
import { rubricPath } from "@/components/api/paths";
import { useApi } from "@/components/api/use-api";
import { UndoButton } from "@/components/label/undo-button";
import { RubricScreen } from "@/components/shell/path-screen";
import { useName } from "@/components/shell/use-name";
import { LinkButton } from "@/components/ui/button";
import { Column } from "@/components/ui/card";
import { Empty } from "@/components/ui/empty";
import { Loaded } from "@/components/ui/loaded";
import { DisputeCard } from "./dispute-card";
import { NothingLive } from "./nothing-live";

function NoDisputes({ name }: { name: string }): ReactNode {
  const query = useApi("/rubrics/[name]/versions", { name });
  return (
    <Loaded query={query}>
      {({ release }) =>
        release ? (
          <Empty
            title="No disputes"
            action={<LinkButton href={`${rubricPath(name)}/monitor`}>See the verdicts</LinkButton>}
          >
            When a verdict is wrong, press D on it under Verdicts, or run “rubric dispute --why …”.
          </Empty>
        ) : (
          <NothingLive name={name}>A dispute says that a live version’s verdict is wrong.</NothingLive>
        )
      }
    </Loaded>
  );
}

export function DisputesScreen(): ReactNode {
  const name = useName();
  const query = useApi("/rubrics/[name]/disputes", { name });
  return (
    <RubricScreen name={name}>
      <Loaded query={query}>
        {(disputes) =>
          disputes.length === 0 ? (
            <NoDisputes name={name} />
          ) : (
            <Column>
              <div className="flex justify-end">
                <UndoButton set={disputes[0]?.set} />
              </div>
              {disputes.map((dispute) => (
                <DisputeCard key={dispute.case} dispute={dispute} />
              ))}
            </Column>
          )
        }
      </Loaded>
    </RubricScreen>
  );
}
