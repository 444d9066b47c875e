import * as z from "zod";
import { addLog } from "@/lib/monitor/verdicts/add-log";
import { route } from "@/lib/server/route";

const bodySchema = z.array(z.object({ name: z.string(), text: z.string() }));

export const POST = route({ body: bodySchema }, ({ repo, body }) =>
  body.map(({ name, text }) => addLog(repo, name, text)),
);
