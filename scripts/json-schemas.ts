import * as z from "zod";
import { auditLineSchema } from "@/lib/audits/audit-line";
import { contextLineSchema } from "@/lib/cases/case-context";
import { caseLineSchema, importLineSchema, labelEventSchema } from "@/lib/cases/case-schema";
import { recordedScoreSchema } from "@/lib/cases/recording";
import { checkLineSchema } from "@/lib/checks/check-line";
import { judgesFileSchema } from "@/lib/judges/judge-settings";
import { eventSchema } from "@/lib/rubrics/events";
import { rubricSchema } from "@/lib/rubrics/rubric-schema";
import { releaseSchema, versionSchema } from "@/lib/rubrics/version-schema";
import { waiverSchema } from "@/lib/rubrics/waivers";

const FORMATS = {
  judges: judgesFileSchema,
  rubric: rubricSchema,
  version: versionSchema,
  release: releaseSchema,
  event: eventSchema,
  waiver: waiverSchema,
  case: caseLineSchema,
  label: labelEventSchema,
  import: importLineSchema,
  context: contextLineSchema,
  score: recordedScoreSchema,
  audit: auditLineSchema,
  check: checkLineSchema,
};

/** Each file format as a person writes it, so a key with a default is optional. */
export function jsonSchemas(): Record<string, object> {
  return Object.fromEntries(
    Object.entries(FORMATS).map(([name, schema]) => [name, z.toJSONSchema(schema, { io: "input" })]),
  );
}
