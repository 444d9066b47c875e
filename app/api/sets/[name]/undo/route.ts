import * as z from "zod";
import { findUndoable, undo } from "@/lib/cases/undo";
import { route } from "@/lib/server/route";

export const GET = route({}, ({ repo, name }) => findUndoable(repo, name));

export const POST = route({ body: z.object({ action: z.string().optional() }) }, ({ repo, name, body }) =>
  undo(repo, name, body.action),
);
