import * as z from "zod";
import { labelSchema } from "@/lib/base/files/label-schema";
import { keepVerdict } from "@/lib/monitor/verdicts/keep-verdict";
import { findVerdict } from "@/lib/monitor/verdicts/read-log";
import { readVerdictsView } from "@/lib/monitor/verdicts/verdicts-view";
import { route } from "@/lib/server/route";

export const GET = route(({ repo, name }) => readVerdictsView(repo, name));

export const POST = route(async ({ repo, body }) => {
  const { id, label } = await body(z.object({ id: z.string(), label: labelSchema }));
  return keepVerdict(repo, findVerdict(repo, id), label);
});
