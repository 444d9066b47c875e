import { keepPreviousData, skipToken, useQuery } from "@tanstack/react-query";
import { get } from "@/components/api/client";
import { countServed } from "@/lib/labelling/queue-entry";
import type { SetView } from "@/lib/labelling/set-view";
import type { Progress } from "@/lib/overview/progress";

/** Refitting reads every case, so a larger set does it after more labels. */
const CASES_A_LABEL = 500;
export const REFRESH_MS = 15_000;

/** Changes whenever it is time to refit. */
export function roundOf({ rows }: SetView): number[] {
  return [rows.length, Math.floor(countServed(rows) / Math.ceil(rows.length / CASES_A_LABEL))];
}

/** The rubric that a set's screens go by. Home lists any others. */
export function rubricOf({ name, rubrics }: SetView): SetView["rubrics"][number] | undefined {
  return rubrics.find((rubric) => rubric.name === name) ?? rubrics[0];
}

export function useSetProgress(view: SetView | undefined): Progress | undefined {
  const name = view && rubricOf(view)?.name;
  return useQuery({
    queryKey: ["progress", name, view && roundOf(view)],
    queryFn: name
      ? ({ signal }) => get("/rubrics/[name]/progress", { name, query: { labelling: "1" } }, signal)
      : skipToken,
    placeholderData: keepPreviousData,
    // A label that is changed leaves the round as it was.
    refetchInterval: REFRESH_MS,
    meta: { reads: ["drafts", "releases"] },
  }).data;
}
