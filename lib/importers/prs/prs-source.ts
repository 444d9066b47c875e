import * as z from "zod";

export const prsSourceSchema = z.object({
  kind: z.literal("prs"),
  /** Commits or PR numbers; without any, the newest PRs. */
  names: z.array(z.string()).default([]),
  limit: z.int().min(1).default(100),
  branch: z.string().min(1).optional(),
});
export type PrsSource = z.infer<typeof prsSourceSchema>;
