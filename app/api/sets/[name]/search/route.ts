import { readLabelledCases } from "@/lib/cases/labelled-cases";
import { filterCases } from "@/lib/labelling/filter-cases";
import { route } from "@/lib/server/route";

/** The ids of the cases that hold the words. Only the server has their bodies. */
export const GET = route(({ repo, name, query }) =>
  filterCases(readLabelledCases(repo, [name]), { search: query("words") }).map(({ row }) => row.id),
);
