import type { ReactNode } from "react";
import { importPath } from "@/components/api/paths";
import { LinkButton } from "@/components/ui/button";
import { Empty } from "@/components/ui/empty";

export function NoCases({ set }: { set: string }): ReactNode {
  return (
    <Empty
      title="No cases yet"
      action={
        <LinkButton look="primary" href={importPath(set)}>
          Import cases
        </LinkButton>
      }
    >
      Your repository’s specs and merged PRs make good ones.
    </Empty>
  );
}
