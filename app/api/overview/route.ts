import { readOverview } from "@/lib/rubrics/overview";
import { route } from "@/lib/server/route";

export const GET = route(({ repo }) => readOverview(repo));
