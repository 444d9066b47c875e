import * as z from "zod";
import { answerSchema } from "@/lib/audits/audit-line";
import { answerSubject, finishAudit } from "@/lib/monitor/audit/answer";
import { route } from "@/lib/server/route";

const seatSchema = z.object({ audit: z.string(), as: z.string().optional() });

const postSchema = seatSchema.extend({ subject: z.string(), answer: answerSchema.nullable() });

export const POST = route({ body: postSchema }, ({ repo, name, body }) => {
  const { subject, answer, ...who } = body;
  answerSubject(repo, name, who, subject, answer);
});

export const PUT = route({ body: seatSchema }, ({ repo, name, body }) => finishAudit(repo, name, body));
