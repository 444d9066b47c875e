import * as z from "zod";
import { labelCases, personLabelSchema } from "@/lib/cases/add-labels";
import { route } from "@/lib/server/route";

export const POST = route(async ({ repo, name, body }) => {
  const { case: id, ...label } = await body(personLabelSchema.extend({ case: z.string() }));
  return labelCases(repo, name, [id], label)[0];
});

/** The same label on several cases. */
export const PUT = route(async ({ repo, name, body }) => {
  const { cases, ...label } = await body(personLabelSchema.extend({ cases: z.array(z.string()) }));
  return labelCases(repo, name, cases, label);
});
