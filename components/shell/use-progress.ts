import { useQuery } from "@tanstack/react-query";
import { apiQuery } from "@/components/api/use-api";
import type { Progress } from "@/lib/overview/progress";

/** When to fetch it. It reads every score, and the server does one thing at a time, so a busy screen puts it off. */
export type Fetching = "always" | "once" | "never";

export function useProgress(name: string, fetching: Fetching = "always"): Progress | undefined {
  return useQuery({
    ...apiQuery("/rubrics/[name]/progress", { name, query: {} }),
    enabled: ({ state }) => fetching === "always" || (fetching === "once" && state.data === undefined),
  }).data;
}
