import * as z from "zod";
import { addJudge, newJudgeSchema } from "@/lib/judges/add-judge";
import { approve } from "@/lib/judges/approvals";
import { readJudgesView } from "@/lib/overview/judges-view";
import { route } from "@/lib/server/route";

export const GET = route({}, ({ repo }) => readJudgesView(repo));

const bodySchema = z.object({ origin: z.string(), variable: z.string().nullable() });

/** Takes the destination that the page showed, not a judge's name: the file may have changed since. */
export const POST = route({ body: bodySchema }, ({ repo, body }) => approve(repo, body));

export const PUT = route({ body: newJudgeSchema }, ({ repo, body }) => addJudge(repo, body));
