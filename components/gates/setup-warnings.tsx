import type { ReactNode } from "react";
import { useApi } from "@/components/api/use-api";
import { Warnings } from "@/components/ui/notice";
import { describeWarning } from "@/lib/publishing/setup-warning";

interface Props {
  rubric: string;
  /** Those about the rubric's own globs, or about the gate at this index. All, if left out. */
  about?: "applies" | number;
  /** Adds those about publishing it, with this variant. */
  publishing?: { variant?: string };
}

/** Of the draft as it is saved. */
export function SetupWarnings({ rubric, about, publishing }: Props): ReactNode {
  const query = publishing ? { before: "publish" as const, ...publishing } : {};
  const { data = [] } = useApi("/rubrics/[name]/warnings", { name: rubric, query });
  const shown = data.filter(({ gate = "applies" }) => about === undefined || gate === about);
  return <Warnings of={shown.map(describeWarning)} />;
}
