import * as z from "zod";
import { validate } from "@/lib/base/files/validate";
import { readScoreboard } from "@/lib/monitor/scoreboard/read-scoreboard";
import { DEFAULT_WEEKS, MOST_WEEKS } from "@/lib/monitor/scoreboard/weeks";
import { setLimits } from "@/lib/publishing/set-limits";
import { route } from "@/lib/server/route";

const querySchema = z.object({
  weeks: z.coerce.number().int().min(1).max(MOST_WEEKS).default(DEFAULT_WEEKS),
});

export const GET = route(({ repo, name, query }) =>
  readScoreboard(repo, name, validate(querySchema, { weeks: query("weeks") }, "The address").weeks),
);

export const PUT = route(async ({ repo, name, body }) =>
  setLimits(repo, name, await body(z.record(z.string(), z.number().nullable()))),
);
