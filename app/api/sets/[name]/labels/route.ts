import * as z from "zod";
import { labelCases, personLabelSchema } from "@/lib/cases/add-labels";
import { route } from "@/lib/server/route";

const postSchema = personLabelSchema.extend({ case: z.string() });

export const POST = route({ body: postSchema }, ({ repo, name, body }) => {
  const { case: id, ...label } = body;
  return labelCases(repo, name, [id], label)[0];
});

const putSchema = personLabelSchema.extend({ cases: z.array(z.string()) });

/** The same label on several cases. */
export const PUT = route({ body: putSchema }, ({ repo, name, body }) => {
  const { cases, ...label } = body;
  return labelCases(repo, name, cases, label);
});
