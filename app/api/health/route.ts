import { readHealth } from "@/lib/monitor/scoreboard/health";
import { route } from "@/lib/server/route";

export const GET = route(({ repo }) => readHealth(repo));
