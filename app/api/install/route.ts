import * as z from "zod";
import { TARGETS } from "@/lib/install/target-names";
import { changeTarget, listTargets } from "@/lib/install/targets";
import { route } from "@/lib/server/route";

const input = z.object({ target: z.enum(TARGETS), remove: z.boolean().default(false) });

export const GET = route({}, ({ repo }) => listTargets(repo));

export const POST = route({ body: input }, ({ repo, body }) => {
  const { target, remove } = body;
  return changeTarget(repo, target, remove);
});
