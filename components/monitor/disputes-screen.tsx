"use client";

import type { ReactNode } from "react";
import { rubricPath } from "@/components/api/paths";
import { useApi } from "@/components/api/use-api";
import { useName } from "@/components/shell/use-name";
import { Column } from "@/components/ui/card";
import { Empty } from "@/components/ui/empty";
import { Loaded } from "@/components/ui/loaded";
import type { Dispute } from "@/lib/monitor/disputes";
import { DisputeCard } from "./dispute-card";
import { MonitorScreen } from "./monitor-screen";

export function DisputesScreen(): ReactNode {
  const name = useName();
  const query = useApi<Dispute[]>(`${rubricPath(name)}/disputes`);
  return (
    <MonitorScreen name={name}>
      <Loaded query={query}>
        {(disputes) =>
          disputes.length === 0 ? (
            <Empty title="No disputes">
              When a verdict is wrong, press D on it under Verdicts, or run “rubric dispute --why …”.
            </Empty>
          ) : (
            <Column>
              {disputes.map((dispute) => (
                <DisputeCard key={dispute.case} dispute={dispute} />
              ))}
            </Column>
          )
        }
      </Loaded>
    </MonitorScreen>
  );
}
