import * as z from "zod";
import { redo } from "@/lib/cases/redo";
import { findUndoable, undo } from "@/lib/cases/undo";
import { route } from "@/lib/server/route";

export const GET = route({}, ({ repo, name }) => findUndoable(repo, name));

export const POST = route({ body: z.object({ action: z.string().optional() }) }, ({ repo, name, body }) =>
  undo(repo, name, body.action),
);

/** Takes back the undo of this action. */
export const PUT = route({ body: z.object({ action: z.string() }) }, ({ repo, name, body }) =>
  redo(repo, name, body.action),
);
