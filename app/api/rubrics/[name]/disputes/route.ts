import * as z from "zod";
import { readDisputes } from "@/lib/monitor/disputes/disputes";
import { recordDispute } from "@/lib/monitor/disputes/record-dispute";
import { DISPUTE_ACTIONS, settleDispute } from "@/lib/monitor/disputes/settle-dispute";
import { findVerdict } from "@/lib/monitor/verdicts/read-log";
import { route } from "@/lib/server/route";

export const GET = route(({ repo, name }) => readDisputes(repo, name));

export const POST = route(async ({ repo, body }) => {
  const { id, why } = await body(z.object({ id: z.string(), why: z.string() }));
  return recordDispute(repo, findVerdict(repo, id), why);
});

export const PUT = route(async ({ repo, name, body }) => {
  const input = await body(z.object({ case: z.string(), action: z.enum(DISPUTE_ACTIONS) }));
  return { variant: settleDispute(repo, name, input.case, input.action) };
});
