import * as z from "zod";
import { openRubricContext } from "@/lib/scoring/rubric-context";
import { route } from "@/lib/server/route";
import { similarPassFinder } from "@/lib/tuning/review/similar-case";

const querySchema = z.object({
  id: z.string().default(""),
  variant: z.string().default(""),
  passWhen: z
    .string()
    .transform((text) => text !== "false")
    .default(true),
  threshold: z.coerce.number().default(0.5),
});

export const GET = route({ query: querySchema }, async ({ repo, name, query: { id, variant, ...rule } }) =>
  similarPassFinder(await openRubricContext(repo, name), variant, rule)(id),
);
