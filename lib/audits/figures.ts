import * as z from "zod";
import { rateOf } from "@/lib/base/stats/bounds";
import { kappa } from "@/lib/base/stats/kappa";
import type { AuditSubject } from "./audit-line";
import { type Audit, finishedRaters } from "./read-audits";

const rateSchema = z.object({ count: z.int(), of: z.int(), interval: z.tuple([z.number(), z.number()]) });

export const auditFiguresSchema = z.object({
  audit: z.string(),
  version: z.int(),
  drawnAt: z.string(),
  seed: z.int(),
  population: z.int(),
  raters: z.array(z.string()),
  /** Of what passed. */
  trulyGood: rateSchema,
  /** Passes that nobody could decide, which are left out. */
  unsure: z.int(),
  /** Of the rejections that were mixed in. */
  trulyBad: rateSchema.nullable(),
  /** Of what passed while the release was in shadow. */
  shadowRejected: rateSchema.nullable(),
  agreement: rateSchema.nullable(),
  kappa: z.number().nullable(),
});
export type AuditFigures = z.infer<typeof auditFiguresSchema>;

/** Null until a rater has finished. One rater's "bad" is enough, as it would be in a review. */
export function figuresOfAudit(audit: Audit): AuditFigures | null {
  const raters = finishedRaters(audit);
  if (raters.length === 0) return null;
  const decided = ({ id }: AuditSubject) =>
    raters.flatMap(({ answers }) => answers.get(id) ?? []).filter((answer) => answer !== "unsure");
  function share(subjects: AuditSubject[], wanted: "good" | "bad") {
    const rated = subjects.map(decided).filter((answers) => answers.length > 0);
    const bad = rated.filter((answers) => answers.includes("fail")).length;
    return rateOf(wanted === "bad" ? bad : rated.length - bad, rated.length);
  }

  const passed = audit.subjects.filter((each) => each.passed);
  const rejected = audit.subjects.filter((each) => !each.passed);
  const inShadow = passed.filter(({ mode }) => mode === "shadow");
  const pairs = audit.subjects.map(decided).flatMap(([a, b]) => (a && b ? [[a, b] as const] : []));
  const trulyGood = share(passed, "good");
  const { version, at, seed, population } = audit.drawn;
  return {
    audit: audit.id,
    version,
    drawnAt: at,
    seed,
    population,
    raters: raters.map(({ name }) => name),
    trulyGood,
    unsure: passed.length - trulyGood.of,
    trulyBad: rejected.length > 0 ? share(rejected, "bad") : null,
    shadowRejected: inShadow.length > 0 ? share(inShadow, "bad") : null,
    agreement: pairs.length > 0 ? rateOf(pairs.filter(([a, b]) => a === b).length, pairs.length) : null,
    kappa: kappa(pairs),
  };
}
