import type { UseQueryResult } from "@tanstack/react-query";
import { parseAsFloat, parseAsString, type UseQueryStatesReturn, useQueryStates } from "nuqs";
import { useApi } from "@/components/api/use-api";
import type { FiguresView } from "@/lib/tuning/figures/figures-view";

/** The page's address and its API route take the same keys. */
const ADDRESS = {
  variant: parseAsString,
  baseline: parseAsString,
  againstJudge: parseAsString,
  badRate: parseAsFloat,
  observedRate: parseAsFloat,
};

type States = UseQueryStatesReturn<typeof ADDRESS>;

export interface Addressed {
  address: States[0];
  go: States[1];
}

export function useFigures(rubric: string): Addressed & { query: UseQueryResult<FiguresView> } {
  const [address, go] = useQueryStates(ADDRESS);
  const query = useApi(
    "/rubrics/[name]/figures",
    { name: rubric, query: address },
    {
      keepPrevious: true,
    },
  );
  return { address, go, query };
}
