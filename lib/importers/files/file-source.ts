import * as z from "zod";
import { labelSchema } from "@/lib/base/files/label-schema";
import { wantedShape } from "../wanted-shape";
import { FIELDS } from "./table";

export const fileSourceSchema = z.object({
  kind: z.literal("file"),
  /** Whose subject the rows are; by default, that of the rubric that uses the set. */
  rubric: wantedShape.rubric,
  name: z.string().min(1),
  /** Base64 when it comes from the app. */
  content: z.union([
    z.instanceof(Uint8Array),
    z.base64().transform((text) => new Uint8Array(Buffer.from(text, "base64"))),
  ]),
  /** The column that holds each field, where that is not the field's own name. */
  map: z.partialRecord(z.enum(FIELDS), z.string()).default({}),
  /** What the file's own words for labels stand for. Null is no label. */
  words: z.record(z.string(), labelSchema.nullable()).default({}),
  /** What a label of yes, true or 1 stands for. */
  yesMeans: labelSchema.default("pass"),
});
export type FileSource = z.infer<typeof fileSourceSchema>;
