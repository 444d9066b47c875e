"use client";

import type { ReactNode } from "react";
import { Screen } from "@/components/shell/screen";
import { Button, LinkButton } from "@/components/ui/button";
import { Empty } from "@/components/ui/empty";

export default function Failed({ error }: { error: Error }): ReactNode {
  return (
    <Screen title="Error">
      <Empty
        title="This screen could not be drawn"
        action={
          <>
            <Button onClick={() => location.reload()}>Load it again</Button>
            <LinkButton href="/">See the rubrics</LinkButton>
          </>
        }
      >
        {error.message}
      </Empty>
    </Screen>
  );
}
