import * as z from "zod";
import { labelSchema } from "@/lib/base/files/label-schema";
import { caseLineSchema } from "@/lib/cases/case-schema";
import { labelFlagged } from "@/lib/overview/scan/label-flagged";
import { scanRepository } from "@/lib/overview/scan/scan";
import { openRubricContext } from "@/lib/scoring/rubric-context";
import type { RunProgress } from "@/lib/scoring/run";
import { type Report, route, streamingRoute } from "@/lib/server/route";

/** Each comes with its code. */
const MOST_LISTED = 200;

const postSchema = z.object({ variant: z.string().optional(), all: z.boolean().optional() });

export const POST = streamingRoute(
  { body: postSchema },
  async ({ repo, name, body, signal }, onProgress: Report<RunProgress>) =>
    scanRepository(
      await openRubricContext(repo, name),
      { ...body, limit: MOST_LISTED },
      { signal, onProgress },
    ),
);

const putSchema = z.object({ case: caseLineSchema, label: labelSchema.nullable() });

export const PUT = route({ body: putSchema }, ({ repo, name, body }) =>
  labelFlagged(repo, name, body.case, body.label),
);
