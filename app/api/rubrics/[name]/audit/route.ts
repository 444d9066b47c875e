import { readAuditView } from "@/lib/monitor/audit/audit-view";
import { drawAudit, drawSchema } from "@/lib/monitor/audit/draw";
import { route } from "@/lib/server/route";

export const GET = route(({ repo, name, query }) =>
  readAuditView(repo, name, { audit: query("audit") || undefined, as: query("as") }),
);

export const POST = route(async ({ repo, name, body }) => drawAudit(repo, name, await body(drawSchema)));
