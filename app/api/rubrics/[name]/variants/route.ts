import * as z from "zod";
import { questionSchema } from "@/lib/judges/question";
import { addVariant } from "@/lib/rubrics/put-variant";
import { route } from "@/lib/server/route";

const input = z.object({ parent: z.string(), question: questionSchema, id: z.string().optional() });

export const POST = route({ body: input }, ({ repo, name, body }) => {
  const { parent, question, id } = body;
  return { id: addVariant(repo, name, parent, question, id) };
});
