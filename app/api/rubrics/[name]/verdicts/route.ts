import * as z from "zod";
import { labelSchema } from "@/lib/base/files/label-schema";
import { keepVerdict } from "@/lib/monitor/verdicts/keep-verdict";
import { findVerdict } from "@/lib/monitor/verdicts/read-log";
import { readVerdictsView } from "@/lib/monitor/verdicts/verdicts-view";
import { route } from "@/lib/server/route";

export const GET = route({}, ({ repo, name }) => readVerdictsView(repo, name));

const bodySchema = z.object({ id: z.string(), label: labelSchema });

export const POST = route({ body: bodySchema }, ({ repo, body }) => {
  const { id, label } = body;
  return keepVerdict(repo, findVerdict(repo, id), label);
});
