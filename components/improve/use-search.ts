import { useApi } from "@/components/api/use-api";
import { useLongWork } from "@/components/api/use-long-work";
import type { ImproveOptions } from "@/lib/tuning/improve/improve";
import type { SearchLog } from "@/lib/tuning/improve/search-log";

export interface SearchState {
  /** The search in progress, or else the last one while its result holds. */
  log: SearchLog | null;
  /** Why the last one is no longer shown. */
  outdated: string | null;
  isRunning: boolean;
  error: Error | null;
  start(order: ImproveOptions): void;
  cancel(): void;
}

export function useSearch(rubric: string): SearchState {
  const last = useApi("/rubrics/[name]/improve", { name: rubric });
  const work = useLongWork("The search for a better variant", "/rubrics/[name]/improve", { name: rubric });
  // After a cancel the server's last word never arrives, so the last progress stands in for it.
  const cancelled = work.isIdle && work.progress ? { ...work.progress, stopped: "cancelled" as const } : null;
  const outdated =
    work.isPending || cancelled || (last.isFetching && work.data) ? null : (last.data?.outdated ?? null);
  const ended = work.error || outdated ? null : (work.data ?? cancelled ?? last.data ?? null);
  return {
    log: work.isPending ? work.progress : ended,
    outdated,
    isRunning: work.isPending,
    error: work.error ?? last.error,
    start: (order) => void work.start(order).then(() => last.refetch()),
    cancel: work.cancel,
  };
}
