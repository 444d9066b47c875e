import * as z from "zod";
import { noteCases } from "@/lib/cases/add-labels";
import { route } from "@/lib/server/route";

const bodySchema = z.object({ case: z.string(), note: z.string() });

export const POST = route(
  { body: bodySchema },
  ({ repo, name, body }) => noteCases(repo, name, [body.case], body.note)[0],
);
