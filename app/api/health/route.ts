import { readHealth } from "@/lib/overview/health";
import { route } from "@/lib/server/route";

export const GET = route({}, ({ repo }) => readHealth(repo));
