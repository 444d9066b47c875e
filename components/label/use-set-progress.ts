import { keepPreviousData, skipToken, useQuery } from "@tanstack/react-query";
import { get } from "@/components/api/client";
import type { SetView } from "@/lib/labelling/set-view";
import type { Progress } from "@/lib/overview/progress";
import { REFRESH_MS, roundOf } from "./refit-round";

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
