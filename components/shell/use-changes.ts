import { useQuery, useQueryClient } from "@tanstack/react-query";
import { get } from "@/components/api/client";

const POLL_MS = 500;

interface Changes {
  repository: string;
  stamp: string;
}

/** Fetches the screen's data again whenever an editor, a command or a run has changed something. */
export function useChanges(): { repository?: string; error: Error | null } {
  const client = useQueryClient();
  const { data, error } = useQuery({
    queryKey: ["changes"],
    refetchInterval: POLL_MS,
    meta: { keepsItsOwnPace: true },
    async queryFn({ queryKey }) {
      const changes = await get<Changes>("/changes");
      const before = client.getQueryData<Changes>(queryKey);
      // Awaited, so that a slow screen is never asked for again before it has arrived.
      if (before && before.stamp !== changes.stamp) {
        await client.invalidateQueries({ predicate: (query) => !query.meta?.keepsItsOwnPace });
      }
      return changes;
    },
  });
  return { repository: data?.repository, error };
}
