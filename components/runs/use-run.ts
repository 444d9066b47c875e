import { useMutation, useQuery, useQueryClient } from "@tanstack/react-query";
import { get, send } from "@/components/api/client";
import { rubricPath } from "@/components/api/paths";
import type { RunJobOptions, RunStatus } from "@/lib/tuning/run-jobs";

export interface Run {
  status: RunStatus | null;
  error: string | null;
  /** Every variant, unless some are named. */
  start(variants?: string[], options?: Omit<RunJobOptions, "variants">): void;
  cancel(): void;
}

export function useRun(rubric: string): Run {
  const client = useQueryClient();
  const path = `${rubricPath(rubric)}/run`;
  const { data: status = null } = useQuery({
    queryKey: [path],
    queryFn: () => get<RunStatus | null>(path),
    refetchInterval: (query) => (query.state.data?.isRunning ? 250 : false),
  });
  const { mutate, error } = useMutation({
    mutationFn: ({ method, ...order }: RunJobOptions & { method: "POST" | "DELETE" }) =>
      send<RunStatus | null>(method, path, order),
    onSuccess: (fresh) => client.setQueryData([path], fresh),
  });
  return {
    status,
    error: error?.message ?? status?.error ?? null,
    start: (variants, options) => mutate({ method: "POST", variants, ...options }),
    cancel: () => mutate({ method: "DELETE" }),
  };
}
