import { type Query, useQuery, useQueryClient } from "@tanstack/react-query";
import { get } from "@/components/api/client";

const POLL_MS = 500;

export const CHANGES_KEY = ["changes"];

export interface Changes {
  repository: string;
  stamp: string;
}

const followsFiles = (query: Query) => !query.meta?.keepsItsOwnPace && !query.isStatic();

/** Fetches the screen's data again whenever an editor, a command or a run has changed something. */
export function useChanges(): { repository?: string; error: Error | null } {
  const client = useQueryClient();
  const { data, error } = useQuery({
    queryKey: CHANGES_KEY,
    refetchInterval: POLL_MS,
    staleTime: POLL_MS,
    meta: { keepsItsOwnPace: true },
    async queryFn() {
      const changes = await get<Changes>("/changes");
      const { data: before = changes, error: outage } = client.getQueryState<Changes>(CHANGES_KEY) ?? {};
      if (before.stamp === changes.stamp && !outage) return changes;
      // A first load is not started again, and may have read the files too early. So the change stays unseen.
      const isEarly = client.isFetching({
        predicate: (query) => followsFiles(query) && query.state.data === undefined,
      });
      // Awaited, so that a slow screen is never asked for again before it has arrived.
      await client.invalidateQueries({ predicate: followsFiles });
      return isEarly ? before : changes;
    },
  });
  return { repository: data?.repository, error };
}
