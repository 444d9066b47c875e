import type { ReactNode } from "react";
import { Badge } from "@/components/ui/badge";
import { Card } from "@/components/ui/card";
import { Notice } from "@/components/ui/notice";
import type { DamagedVersion } from "@/lib/rubrics/version-history";

export function DamagedCard({ version, error }: DamagedVersion): ReactNode {
  return (
    <Card aria-label={`Version ${version}`} className="flex flex-col gap-3 p-4">
      <h3 className="flex items-center gap-2">
        <span className="font-mono font-semibold">v{version}</span>
        <Badge tone="bad">damaged</Badge>
      </h3>
      <Notice tone="error">{error}</Notice>
    </Card>
  );
}
