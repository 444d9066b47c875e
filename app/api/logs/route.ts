import * as z from "zod";
import { addLog } from "@/lib/monitor/verdicts/add-log";
import { route } from "@/lib/server/route";

export const POST = route(async ({ repo, body }) => {
  const files = await body(z.array(z.object({ name: z.string(), text: z.string() })));
  return files.map(({ name, text }) => addLog(repo, name, text));
});
