import { usePathname } from "next/navigation";
import type { ReactNode } from "react";
import { rubricPath, setPath } from "@/components/api/paths";
import { RubricApprovals } from "@/components/judges/approval-notice";
import { TextLink } from "@/components/ui/button";
import { TAB_KEYS } from "@/components/ui/use-shortcuts";
import type { Progress } from "@/lib/overview/progress";
import { nextStepLink } from "./next-step";
import { Screen } from "./screen";
import { type Step, StepList } from "./step-list";
import { currentTab, type Tab, Tabs, useTabKeys } from "./tabs";
import { type Fetching, useProgress } from "./use-progress";

const under = (base: string, pages: Record<string, string>): Tab[] =>
  Object.entries(pages).map(([label, path]) => ({ label, href: base + path }));

export const setTabs = (set: string): Tab[] =>
  under(setPath(set), { Queue: "", Cases: "/cases", Rules: "/rules", Summary: "/summary" });

function tabsByStep(rubric: string, set: string): Record<Step, Tab[]> {
  const base = rubricPath(rubric);
  return {
    Rule: [],
    Label: setTabs(set),
    Compare: under(base, {
      Calibrate: "",
      Review: "/review",
      Scan: "/scan",
      Improve: "/improve",
      Figures: "/figures",
    }),
    Publish: under(base, { Versions: "/versions" }),
    Watch: under(`${base}/monitor`, {
      Verdicts: "",
      Disputes: "/disputes",
      Drift: "/drift",
      Audit: "/audit",
      Challenge: "/challenge",
      Scoreboard: "/scoreboard",
    }),
  };
}

export function TabRow({ tabs, children }: { tabs: Tab[]; children?: ReactNode }): ReactNode {
  return (
    <div className="flex h-9 shrink-0 items-center gap-4 border-b bg-surface pr-4 pl-2 whitespace-nowrap">
      <Tabs label="Screens" tabs={tabs} />
      <div className="ml-auto flex items-center gap-4">{children}</div>
    </div>
  );
}

interface Props {
  rubric: string;
  /** The set that is open, if one is. */
  set?: string;
  /** It is a guide, so the screen does without it while it loads or fails. */
  progress: Progress | undefined;
  actions?: ReactNode;
  children: ReactNode;
}

/** The frame of a rubric's screens: the path from a rule to a live check, where you are on it, and one next step. */
export function PathScreen({ rubric, set, progress, actions, children }: Props): ReactNode {
  const pathname = usePathname();
  const tabs = tabsByStep(rubric, set ?? progress?.set ?? rubric);
  const all = Object.values(tabs).flat();
  const current = currentTab(all, pathname);
  const step =
    (Object.keys(tabs) as Step[]).find((each) => current && tabs[each].includes(current)) ?? "Compare";
  const next = progress && nextStepLink(rubric, progress.set, progress.next);
  useTabKeys(all, TAB_KEYS.keys);

  const steps = (
    <StepList
      current={step}
      hrefOf={(each) => tabs[each][0]?.href ?? `${rubricPath(rubric)}?open=settings`}
    />
  );
  const tabRow = (
    <TabRow tabs={tabs[step]}>
      {actions}
      {next && (
        <p>
          <span className="text-muted">Next: </span>
          {next.href === pathname ? next.text : <TextLink href={next.href}>{next.text}</TextLink>}
        </p>
      )}
    </TabRow>
  );
  return (
    <Screen title={set ?? rubric} steps={steps} tabRow={tabRow}>
      {children}
    </Screen>
  );
}

export function RubricScreen({
  name,
  fetchesProgress,
  children,
}: {
  name: string;
  fetchesProgress?: Fetching;
  children: ReactNode;
}): ReactNode {
  return (
    <PathScreen rubric={name} progress={useProgress(name, fetchesProgress)}>
      <RubricApprovals rubric={name} />
      {children}
    </PathScreen>
  );
}
