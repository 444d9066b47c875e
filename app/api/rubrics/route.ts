import * as z from "zod";
import { route } from "@/lib/server/route";
import { startRubric } from "@/lib/templates/templates";

const input = z.object({
  template: z.string(),
  name: z.string().optional(),
  examples: z.boolean().optional(),
});

export const POST = route({ body: input }, ({ repo, body }) => startRubric(repo, body));
