import { useQueryClient } from "@tanstack/react-query";
import { useCallback, useSyncExternalStore } from "react";
import { CHANGES_KEY } from "@/components/api/use-changes";
import type { Area, Changes } from "@/lib/server/change-stamp";

/** Whether any of these areas has moved on from its stamp, by the poll that every screen runs. */
export function useHasChanged(stamps: Partial<Changes["areas"]> = {}): boolean {
  const client = useQueryClient();
  const subscribe = useCallback((notify: () => void) => client.getQueryCache().subscribe(notify), [client]);
  function hasChanged(): boolean {
    const areas = client.getQueryData<Changes>(CHANGES_KEY)?.areas;
    return Object.entries(stamps).some(([area, stamp]) => areas?.[area as Area] !== stamp);
  }
  return useSyncExternalStore(subscribe, hasChanged, hasChanged);
}
