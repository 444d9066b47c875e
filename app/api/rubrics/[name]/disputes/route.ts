import * as z from "zod";
import { readDisputes } from "@/lib/monitor/disputes/disputes";
import { recordDispute } from "@/lib/monitor/disputes/record-dispute";
import { DISPUTE_ACTIONS, settleDispute } from "@/lib/monitor/disputes/settle-dispute";
import { findVerdict } from "@/lib/monitor/verdicts/read-log";
import { route } from "@/lib/server/route";

export const GET = route({}, ({ repo, name }) => readDisputes(repo, name));

const postSchema = z.object({ id: z.string(), why: z.string() });

export const POST = route({ body: postSchema }, ({ repo, body }) => {
  const { id, why } = body;
  return recordDispute(repo, findVerdict(repo, id), why);
});

const putSchema = z.object({ case: z.string(), action: z.enum(DISPUTE_ACTIONS) });

export const PUT = route({ body: putSchema }, ({ repo, name, body }) => {
  return { variant: settleDispute(repo, name, body.case, body.action) };
});
