import { useQuery, useQueryClient } from "@tanstack/react-query";
import { useState } from "react";
import { stream } from "@/components/api/client";
import { useApi } from "@/components/api/use-api";
import { capabilitiesOf } from "@/lib/judges/capabilities";
import type { Estimate } from "@/lib/scoring/estimate";
import type { Explanation } from "@/lib/tuning/explain/explain";
import type { ExplainProgress } from "@/lib/tuning/explain/explain-session";
import type { PanelProps } from "./panel-props";

export interface Explaining {
  found?: Explanation;
  estimate?: Estimate;
  isRunning: boolean;
  progress: ExplainProgress | null;
  error: Error | null;
  start(): void;
  cancel(): void;
}

/** It starts by itself only under the local judge, where a request costs nothing and goes nowhere. */
export function useExplanation({ view, caseId, wording }: PanelProps): Explaining {
  const client = useQueryClient();
  const [progress, onProgress] = useState<ExplainProgress | null>(null);
  const [isCancelled, setCancelled] = useState(false);
  const { name } = view;
  const order = { case: caseId, variant: wording.id };
  const queryKey = ["explanation", name, caseId, wording.question, view.judge];
  const query = useQuery({
    queryKey,
    enabled: capabilitiesOf(view.judge).isEmbedded && !isCancelled,
    // Asking writes to the cache, and a write must not make it ask again.
    staleTime: "static",
    queryFn: ({ signal }) => stream("/rubrics/[name]/explain", { name }, order, { signal, onProgress }),
  });
  const isWaiting = !query.data && !query.isFetching;
  const estimate = useApi("/rubrics/[name]/explain", isWaiting ? { name, query: order } : null);
  return {
    found: query.data,
    estimate: estimate.data,
    isRunning: query.isFetching,
    progress,
    error: query.error ?? estimate.error,
    start: () => void query.refetch({ cancelRefetch: false }),
    cancel() {
      setCancelled(true);
      void client.cancelQueries({ queryKey });
    },
  };
}
