import * as z from "zod";

const codeSubjectSchema = z.enum(["file", "test", "comment"]);

export const specsSourceSchema = z.object({
  kind: z.literal("specs"),
  subject: codeSubjectSchema.default("test"),
  globs: z.array(z.string().min(1)).min(1),
  commit: z.string().min(1).default("HEAD"),
});
export type SpecsSource = z.infer<typeof specsSourceSchema>;

export const prsSourceSchema = z.object({
  kind: z.literal("prs"),
  /** Commits or PR numbers; without any, the newest PRs. */
  names: z.array(z.string()).default([]),
  limit: z.int().min(1).default(100),
  branch: z.string().min(1).optional(),
});
export type PrsSource = z.infer<typeof prsSourceSchema>;

export const fileSourceSchema = z.object({
  kind: z.literal("file"),
  name: z.string().min(1),
  /** Base64 when it comes from the app. */
  content: z.union([
    z.instanceof(Uint8Array),
    z.base64().transform((text) => new Uint8Array(Buffer.from(text, "base64"))),
  ]),
});
export type FileSource = z.infer<typeof fileSourceSchema>;

export const sourceSchema = z.discriminatedUnion("kind", [
  specsSourceSchema,
  prsSourceSchema,
  fileSourceSchema,
]);
export type Source = z.infer<typeof sourceSchema>;
export type SourceInput = z.input<typeof sourceSchema>;
