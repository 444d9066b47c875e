import * as z from "zod";
import { addEditedCase } from "@/lib/cases/add-edited-case";
import { route } from "@/lib/server/route";

const bodySchema = z.object({ case: z.string(), text: z.string(), chosenByScore: z.boolean().optional() });

export const POST = route({ body: bodySchema }, ({ repo, name, body }) => addEditedCase(repo, name, body));
