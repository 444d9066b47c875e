import * as z from "zod";
import { readAuditView } from "@/lib/monitor/audit/audit-view";
import { drawAudit, drawSchema } from "@/lib/monitor/audit/draw";
import { route } from "@/lib/server/route";

const querySchema = z.object({ audit: z.string().optional(), as: z.string().optional() });

export const GET = route({ query: querySchema }, ({ repo, name, query }) =>
  readAuditView(repo, name, { audit: query.audit || undefined, as: query.as }),
);

export const POST = route({ body: drawSchema }, ({ repo, name, body }) => drawAudit(repo, name, body));
