import * as z from "zod";
import { addLog, listAddedLogs, removeAddedLog } from "@/lib/monitor/verdicts/add-log";
import { route } from "@/lib/server/route";

const bodySchema = z.array(z.object({ name: z.string(), text: z.string() }));

export const POST = route({ body: bodySchema }, ({ repo, body }) =>
  body.map(({ name, text }) => addLog(repo, name, text)),
);

export const GET = route({}, ({ repo }) => listAddedLogs(repo));

export const DELETE = route({ body: z.object({ keptIn: z.string() }) }, ({ repo, body }) =>
  removeAddedLog(repo, body.keptIn),
);
