import type { ReactNode } from "react";
import { Badge } from "@/components/ui/badge";
import type { Verdict } from "@/lib/checks/check-result";

const LOOKS = {
  pass: ["good", "passed"],
  fail: ["bad", "rejected"],
  advisory: ["warn", "advisory"],
  unchecked: ["warn", "not checked"],
} as const;

export function VerdictBadge({ verdict }: { verdict: Verdict }): ReactNode {
  const [tone, word] = LOOKS[verdict];
  return <Badge tone={tone}>{word}</Badge>;
}
