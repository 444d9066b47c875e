import * as z from "zod";
import { answerSchema } from "@/lib/audits/audit-line";
import { answerSubject, finishAudit } from "@/lib/monitor/audit/answer";
import { route } from "@/lib/server/route";

const seatSchema = z.object({ audit: z.string(), as: z.string().optional() });

export const POST = route(async ({ repo, name, body }) => {
  const { subject, answer, ...who } = await body(
    seatSchema.extend({ subject: z.string(), answer: answerSchema.nullable() }),
  );
  answerSubject(repo, name, who, subject, answer);
});

export const PUT = route(async ({ repo, name, body }) => finishAudit(repo, name, await body(seatSchema)));
