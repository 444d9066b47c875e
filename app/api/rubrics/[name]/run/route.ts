import * as z from "zod";
import { route } from "@/lib/server/route";
import { cancelRun, runStatus, startRun } from "@/lib/tuning/run-jobs";

const order = z.object({
  judge: z.string().optional(),
  variants: z.array(z.string()).optional(),
  repeats: z.int().min(1).max(100).optional(),
});

export const GET = route({}, ({ repo, name }) => runStatus(repo, name));
export const POST = route({ body: order }, ({ repo, name, body }) => startRun(repo, name, body));
export const DELETE = route({}, ({ name }) => cancelRun(name));
