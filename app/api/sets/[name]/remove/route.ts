import * as z from "zod";
import { removeCases } from "@/lib/cases/remove-cases";
import { route } from "@/lib/server/route";

const bodySchema = z.object({ cases: z.union([z.literal("all"), z.array(z.string())]) });

export const POST = route({ body: bodySchema }, ({ repo, name, body }) =>
  removeCases(repo, name, body.cases),
);
