import * as z from "zod";
import { findLabelledCase } from "@/lib/cases/labelled-cases";
import { route } from "@/lib/server/route";

const querySchema = z.object({ id: z.string().default("") });

export const GET = route({ query: querySchema }, ({ repo, name, query }) =>
  findLabelledCase(repo, [name], query.id),
);
