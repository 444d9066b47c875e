import * as z from "zod";
import { openRubricContext } from "@/lib/scoring/rubric-context";
import { route } from "@/lib/server/route";
import { openHoldout } from "@/lib/tuning/figures/figures-view";

const input = z.object({ variant: z.string().optional(), baseline: z.string().optional() });

// No GET: a link, a reload or a prefetch must not open the holdout.
export const POST = route({ body: input }, async ({ repo, name, body, signal }) =>
  openHoldout(await openRubricContext(repo, name), body, signal),
);
