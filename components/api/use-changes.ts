import { type Query, type QueryClient, useQuery, useQueryClient } from "@tanstack/react-query";
import type { Area, Changes } from "@/lib/server/change-stamp";
import { get } from "./client";

declare module "@tanstack/react-query" {
  interface Register {
    /** A query that does not say what it reads is fetched again after every change. */
    queryMeta: { reads: Area[] };
  }
}

const POLL_MS = 500;

export const CHANGES_KEY = ["changes"];

/** Fetches again whatever reads an area that an editor, a command, a run or a save has changed. */
export function useChanges(): { repository?: string; error: Error | null } {
  const client = useQueryClient();
  const { data, error } = useQuery({
    queryKey: CHANGES_KEY,
    refetchInterval: POLL_MS,
    staleTime: POLL_MS,
    meta: { reads: [] },
    async queryFn({ signal }) {
      const changes = await get("/changes", {}, signal);
      const { data: before = changes, error: outage } = client.getQueryState<Changes>(CHANGES_KEY) ?? {};
      if (before.stamp === changes.stamp && !outage) return changes;
      const hasChanged = (area: Area) => !!outage || before.areas[area] !== changes.areas[area];
      const isBehind = (query: Query) => !query.isStatic() && (query.meta?.reads.some(hasChanged) ?? true);
      // A first load is not started again, and may have read the files too early. So the change stays unseen.
      const isEarly = client.isFetching({
        predicate: (query) => isBehind(query) && query.state.data === undefined,
      });
      // Awaited, so that a slow screen is never asked for again before it has arrived.
      await client.invalidateQueries({ predicate: isBehind });
      return isEarly ? before : changes;
    },
  });
  return { repository: data?.repository, error };
}

/** Polls now, and resolves once the screen shows what has changed. */
export function catchUp(client: QueryClient): Promise<void> {
  return client.refetchQueries({ queryKey: CHANGES_KEY });
}
