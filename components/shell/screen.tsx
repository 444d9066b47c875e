"use client";

import Link from "next/link";
import type { ReactNode } from "react";
import { rubricPath } from "@/components/api/paths";
import { useChanges } from "@/components/api/use-changes";
import { RubricApprovals } from "@/components/judges/approval-notice";
import { LinkButton } from "@/components/ui/button";
import { Notice } from "@/components/ui/notice";
import { TAB_KEYS } from "@/components/ui/use-shortcuts";
import { type Tab, Tabs } from "./tabs";

interface Props {
  title?: string;
  tabs?: Tab[];
  actions?: ReactNode;
  children: ReactNode;
}

/** The frame of every screen: where you are, and where you can go. */
export function Screen({ title, tabs, actions, children }: Props): ReactNode {
  const { repository, error } = useChanges();

  return (
    <div className="flex h-dvh flex-col">
      <header className="flex h-11 shrink-0 items-center gap-2 border-b bg-surface px-4 whitespace-nowrap">
        <Link href="/" className="flex shrink-0 items-center gap-2 font-semibold">
          <span className="size-4" style={{ backgroundImage: "url(/icon.svg)" }} />
          Rubric Workbench
          <span title={repository} className="max-w-40 truncate font-normal text-muted">
            {repository}
          </span>
        </Link>
        {title && <span className="text-muted">/</span>}
        <h1 title={title} className={title ? "truncate font-medium" : "sr-only"}>
          {title ?? "Home"}
        </h1>
        <div className="ml-4 h-full">{tabs && <Tabs label="Screens" tabs={tabs} keys={TAB_KEYS.keys} />}</div>
        <div className="ml-auto flex shrink-0 gap-2">
          {actions}
          <LinkButton look="quiet" href="/judges">
            Judges
          </LinkButton>
        </div>
      </header>
      <main className="relative flex min-h-0 flex-1 flex-col overflow-auto">
        {error && (
          <div className="p-3">
            <Notice tone="error">{error.message}</Notice>
          </div>
        )}
        {children}
      </main>
    </div>
  );
}

export function RubricScreen({ name, children }: { name: string; children: ReactNode }): ReactNode {
  const base = rubricPath(name);
  const tabs = [
    { href: base, label: "Calibrate" },
    { href: `${base}/review`, label: "Review" },
    { href: `${base}/improve`, label: "Improve" },
    { href: `${base}/figures`, label: "Figures" },
    { href: `${base}/versions`, label: "Versions" },
    { href: `${base}/monitor`, label: "Monitor" },
  ];
  return (
    <Screen title={name} tabs={tabs}>
      <RubricApprovals rubric={name} />
      {children}
    </Screen>
  );
}
