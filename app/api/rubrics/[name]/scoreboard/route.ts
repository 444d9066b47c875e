import * as z from "zod";
import { readScoreboard } from "@/lib/monitor/scoreboard/read-scoreboard";
import { DEFAULT_WEEKS, MOST_WEEKS } from "@/lib/monitor/scoreboard/weeks";
import { setLimits } from "@/lib/publishing/set-limits";
import { route } from "@/lib/server/route";

const querySchema = z.object({
  weeks: z.coerce.number().int().min(1).max(MOST_WEEKS).default(DEFAULT_WEEKS),
});

export const GET = route({ query: querySchema }, ({ repo, name, query }) =>
  readScoreboard(repo, name, query.weeks),
);

const bodySchema = z.record(z.string(), z.number().nullable());

export const PUT = route({ body: bodySchema }, ({ repo, name, body }) => setLimits(repo, name, body));
