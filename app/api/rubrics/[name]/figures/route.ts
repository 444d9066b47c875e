import * as z from "zod";
import { probabilitySchema } from "@/lib/base/files/schema-parts";
import { validate } from "@/lib/base/files/validate";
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

export const GET = route(async ({ repo, name, query }) => {
  const given = Object.fromEntries(Object.keys(options.shape).map((key) => [key, query(key)]));
  return readFiguresView(await openRubricContext(repo, name), validate(options, given, "The address"));
});
