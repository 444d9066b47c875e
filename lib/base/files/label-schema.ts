import * as z from "zod";

export const labelSchema = z.enum(["pass", "fail"]);
export type Label = z.infer<typeof labelSchema>;

/** In order of precedence. */
export const LABEL_SOURCES = ["person", "file", "revert", "rule", "review", "history", "model"] as const;
export const labelSourceSchema = z.enum(LABEL_SOURCES);
export type LabelSource = z.infer<typeof labelSourceSchema>;
