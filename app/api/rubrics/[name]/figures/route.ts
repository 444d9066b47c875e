import * as z from "zod";
import { probabilitySchema } from "@/lib/base/files/schema-parts";
import { openRubricContext } from "@/lib/scoring/rubric-context";
import { route } from "@/lib/server/route";
import { readFiguresView } from "@/lib/tuning/figures/figures-view";

const share = z.string().min(1).transform(Number).pipe(probabilitySchema).optional();
const options = z.object({
  variant: z.string().optional(),
  baseline: z.string().optional(),
  againstJudge: z.string().optional(),
  badRate: share,
  observedRate: share,
});

export const GET = route({ query: options }, async ({ repo, name, query }) =>
  readFiguresView(await openRubricContext(repo, name), query),
);
