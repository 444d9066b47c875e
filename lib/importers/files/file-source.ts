import * as z from "zod";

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
