import { useMutation, useQuery, useQueryClient } from "@tanstack/react-query";
import { send } from "@/components/api/client";
import { apiQuery } from "@/components/api/use-api";
import { plural } from "@/lib/base/text/format";
import type { RunJobOptions, RunStatus } from "@/lib/tuning/run-jobs";

export interface Run {
  status: RunStatus | null;
  error: string | null;
  /** Every variant, unless some are named. */
  start(variants?: string[], options?: Omit<RunJobOptions, "variants">): void;
  cancel(): void;
}

/** A run that reached its end has still failed for each score that did not come. */
function problemOf(status: RunStatus | null): string | null {
  if (!status || status.error || status.isRunning || !status.result) return status?.error ?? null;
  const { errors, total, failures } = status.result;
  return failures[0] ? `${errors} of ${plural(total, "score")} did not come. ${failures[0].message}` : null;
}

export function useRun(rubric: string): Run {
  const client = useQueryClient();
  const statusQuery = apiQuery("/rubrics/[name]/run", { name: rubric });
  const { data: status = null } = useQuery({
    ...statusQuery,
    refetchInterval: (query) => (query.state.data?.isRunning ? 250 : false),
  });
  const { mutate, error } = useMutation({
    mutationFn: (order: RunJobOptions | "cancel") =>
      order === "cancel"
        ? send("DELETE", "/rubrics/[name]/run", { name: rubric }, undefined)
        : send("POST", "/rubrics/[name]/run", { name: rubric }, order),
    onSuccess: (fresh) => client.setQueryData(statusQuery.queryKey, fresh),
  });
  return {
    status,
    error: error?.message ?? problemOf(status),
    start: (variants, options) => mutate({ variants, ...options }),
    cancel: () => mutate("cancel"),
  };
}
