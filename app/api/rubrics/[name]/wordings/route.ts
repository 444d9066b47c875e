import * as z from "zod";
import { openBench } from "@/lib/scoring/rubric-context";
import { route } from "@/lib/server/route";
import { readEarlierWordings, restoreWording } from "@/lib/tuning/earlier-wordings";

export const GET = route(async ({ repo, name }) => readEarlierWordings(await openBench(repo, name)));

export const POST = route(async ({ repo, name, body }) => {
  const { restore } = await body(z.object({ restore: z.string() }));
  return { variant: restoreWording(await openBench(repo, name), restore) };
});
