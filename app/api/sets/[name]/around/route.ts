import * as z from "zod";
import { readCodeAround } from "@/lib/labelling/code-around";
import { route } from "@/lib/server/route";

export const GET = route({ query: z.object({ id: z.string().default("") }) }, ({ repo, name, query }) =>
  readCodeAround(repo, name, query.id),
);
