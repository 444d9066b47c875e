import * as z from "zod";
import { labelCase } from "@/lib/cases/add-labels";
import { labelSchema } from "@/lib/cases/case-schema";
import { findLabelledCase } from "@/lib/cases/labelled-cases";
import { route } from "@/lib/server/route";

const input = z.object({ case: z.string(), label: labelSchema.nullable(), note: z.string().optional() });

export const POST = route(
  async ({ repo, name, body }) =>
    findLabelledCase(repo, [name], labelCase(repo, name, await body(input))).row,
);
