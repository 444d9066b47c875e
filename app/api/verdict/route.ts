import { findVerdict } from "@/lib/monitor/verdicts/read-log";
import { route } from "@/lib/server/route";

export const GET = route(({ repo, query }) => findVerdict(repo, query("id") ?? ""));
