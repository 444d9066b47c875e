import type { ReactNode } from "react";
import { rubricPath } from "@/components/api/paths";
import { RubricScreen } from "@/components/shell/screen";
import { Tabs } from "@/components/shell/tabs";

const PAGES = [
  ["", "Verdicts"],
  ["/disputes", "Disputes"],
  ["/drift", "Drift"],
  ["/audit", "Audit"],
  ["/challenge", "Challenge"],
  ["/scoreboard", "Scoreboard"],
] as const;

/** The frame of Monitor's pages. */
export function MonitorScreen({ name, children }: { name: string; children: ReactNode }): ReactNode {
  const tabs = PAGES.map(([path, label]) => ({ href: `${rubricPath(name)}/monitor${path}`, label }));
  return (
    <RubricScreen name={name}>
      <div className="h-9 shrink-0 border-b bg-surface px-2">
        <Tabs label="Monitor" tabs={tabs} />
      </div>
      {children}
    </RubricScreen>
  );
}
