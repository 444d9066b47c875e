import type { ReactNode } from "react";
import { importPath } from "@/components/api/paths";
import { LinkButton } from "@/components/ui/button";
import { Empty } from "@/components/ui/empty";

export function NoCases({ set, children }: { set: string; children?: ReactNode }): ReactNode {
  return (
    <Empty
      title={children ? "This set has no cases" : "No cases yet"}
      action={
        <div className="flex flex-col items-center gap-4">
          <LinkButton look="primary" href={importPath(set)}>
            Import cases
          </LinkButton>
          {children}
        </div>
      }
    >
      Your repository’s specs and merged PRs make good ones.
    </Empty>
  );
}
