import * as z from "zod";
import { waiveVerdict } from "@/lib/monitor/disputes/waive";
import { findVerdict } from "@/lib/monitor/verdicts/read-log";
import { route } from "@/lib/server/route";

const bodySchema = z.object({ id: z.string(), why: z.string() });

export const POST = route({ body: bodySchema }, ({ repo, body }) =>
  waiveVerdict(repo, findVerdict(repo, body.id), body.why),
);
