import { readOverview } from "@/lib/overview/overview";
import { route } from "@/lib/server/route";

export const GET = route({}, ({ repo }) => readOverview(repo));
