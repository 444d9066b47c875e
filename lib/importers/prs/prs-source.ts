import * as z from "zod";
import { OUTCOMES, VERDICTS } from "../github/verdict-mapping";
import { wantedShape } from "../wanted-shape";

const daySchema = z.iso.date("must be a day such as 2026-01-31.");
const namesSchema = z.array(z.string().min(1)).default([]);
const outcomeSchema = z.enum(OUTCOMES);

export const prsSourceSchema = z.object({
  kind: z.literal("prs"),
  ...wantedShape,
  presumeGood: z.boolean().optional(),
  /** Commits or PR numbers; without any, the newest PRs. Filters do not apply to them. */
  names: z.array(z.string()).default([]),
  limit: z.int().min(1).default(100),
  branch: z.string().min(1).optional(),
  /** Also the mainline commits that name no PR. */
  commits: z.boolean().default(false),
  since: daySchema.optional(),
  until: daySchema.optional(),
  /** Which PRs, and which of their files give subjects. */
  paths: namesSchema,
  authors: namesSchema,
  /** How many of the cases may come from bots; without it, any number. */
  maxBots: z.int().min(0).optional(),
  /** Accounts that are bots besides the usual ones; with `!` in front, one that is not. */
  botNames: namesSchema,
  reverts: z.boolean().default(true),
  github: z.boolean().default(false),
  /** `owner/name` or the repository's URL; by default, the remote's. */
  githubRepo: z.string().min(1).optional(),
  verdicts: z.partialRecord(z.enum(VERDICTS), outcomeSchema).default({}),
  prLabels: z.record(z.string().min(1), outcomeSchema).default({}),
  /** Seconds that one request may spend waiting out rate limits. */
  maxWait: z.int().min(0).default(300),
});
export type PrsSource = z.infer<typeof prsSourceSchema>;
