import { useQuery } from "@tanstack/react-query";
import { apiQuery } from "@/components/api/use-api";
import type { Progress } from "@/lib/overview/progress";

/** It reads every score, and the server does one thing at a time, so it waits for a screen that is loading or scoring. */
export function useProgress(name: string, { waits = false } = {}): Progress | undefined {
  return useQuery({ ...apiQuery("/rubrics/[name]/progress", { name, query: {} }), enabled: !waits }).data;
}
