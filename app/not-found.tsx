import type { ReactNode } from "react";
import { Screen } from "@/components/shell/screen";
import { LinkButton } from "@/components/ui/button";
import { Empty } from "@/components/ui/empty";

export default function NotFound(): ReactNode {
  return (
    <Screen title="Not found">
      <Empty title="There is no such page" action={<LinkButton href="/">See the rubrics</LinkButton>} />
    </Screen>
  );
}
