import type { ReactNode } from "react";
import { rubricPath } from "@/components/api/paths";
import { LinkButton } from "@/components/ui/button";
import { Empty } from "@/components/ui/empty";

/** `children` says why the page needs a live version. */
export function NothingLive({ name, children }: { name: string; children: string }): ReactNode {
  return (
    <Empty
      title="Nothing is live"
      action={<LinkButton href={`${rubricPath(name)}/versions`}>Publish a version</LinkButton>}
    >
      {children}
    </Empty>
  );
}
