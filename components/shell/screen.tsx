"use client";

import Link from "next/link";
import { type ReactNode, useState } from "react";
import { useChanges } from "@/components/api/use-changes";
import { Button, LinkButton } from "@/components/ui/button";
import { lazyDialog } from "@/components/ui/lazy-dialog";
import { Notice } from "@/components/ui/notice";
import { Messages } from "./messages";

const GlossaryDialog = lazyDialog(async () => (await import("./glossary-dialog")).GlossaryDialog);

interface Props {
  title?: string;
  steps?: ReactNode;
  /** Under the header. */
  tabRow?: ReactNode;
  children: ReactNode;
}

/** The frame of every screen: where you are, and where you can go. */
export function Screen({ title, steps, tabRow, children }: Props): ReactNode {
  const { repository, error } = useChanges();
  const [isExplaining, setExplaining] = useState(false);

  return (
    <div className="flex h-dvh flex-col">
      <header className="shrink-0">
        <div className="flex h-11 items-center gap-2 border-b bg-surface px-4 whitespace-nowrap">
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
          <div className="ml-4 shrink-0">{steps}</div>
          <div className="ml-auto flex shrink-0 gap-1">
            <Button look="quiet" onClick={() => setExplaining(true)}>
              Glossary
            </Button>
            <LinkButton look="quiet" href="/judges">
              Judges
            </LinkButton>
          </div>
        </div>
        {tabRow}
      </header>
      {isExplaining && <GlossaryDialog onClose={() => setExplaining(false)} />}
      <main className="relative flex min-h-0 flex-1 flex-col overflow-auto">
        {error && (
          <div className="p-3">
            <Notice tone="error">{error.message}</Notice>
          </div>
        )}
        {children}
      </main>
      <Messages />
    </div>
  );
}
