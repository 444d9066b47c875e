import * as z from "zod";
import { renameRubric } from "@/lib/housekeeping/rename";
import { route } from "@/lib/server/route";

export const PUT = route({ body: z.object({ name: z.string() }) }, ({ repo, name, body }) =>
  renameRubric(repo, name, body.name),
);
