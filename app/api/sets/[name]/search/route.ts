import * as z from "zod";
import { readLabelledCases } from "@/lib/cases/labelled-cases";
import { filterCases } from "@/lib/labelling/filter-cases";
import { route } from "@/lib/server/route";

const querySchema = z.object({ words: z.string().optional() });

/** The ids of the cases that hold the words. Only the server has their bodies. */
export const GET = route({ query: querySchema }, ({ repo, name, query }) =>
  filterCases(readLabelledCases(repo, [name]), { search: query.words }).map(({ row }) => row.id),
);
