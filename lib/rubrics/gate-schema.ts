import * as z from "zod";
import { writtenObject } from "@/lib/base/files/schema-parts";

export const globsSchema = z.array(z.string().min(1));
export const repairSchema = z.string().regex(/\S/, "must not be empty.");

const countSchema = z.int().min(0).optional();
const percentSchema = z.number().min(0).max(100);
const insideSchema = z
  .string()
  .min(1)
  .refine(
    (path) => !/^([/\\]|[A-Za-z]:)|(^|[/\\])\.\.([/\\]|$)/.test(path),
    "must be a path from the top of the repository, without `..`.",
  );

const repair = repairSchema.optional();
const command = {
  run: z.array(z.string()).min(1),
  timeoutSeconds: z.number().positive().max(3600).optional(),
};
const measured = {
  report: insideSchema,
  files: z.string().min(1).optional(),
  packages: globsSchema.optional(),
};

export const gateSchema = z.discriminatedUnion("kind", [
  writtenObject({
    kind: z.literal("budget"),
    maxChangedLines: countSchema,
    maxNewFiles: countSchema,
    ignore: globsSchema.optional(),
    repair,
  }).refine((gate) => (gate.maxChangedLines ?? gate.maxNewFiles) !== undefined, {
    error: "needs maxChangedLines or maxNewFiles.",
  }),
  writtenObject({ kind: z.literal("paths"), forbid: globsSchema.min(1), repair }),
  writtenObject({ kind: z.literal("command"), ...command, files: z.string().optional(), repair }),
  writtenObject({ kind: z.literal("golden"), ...command, file: insideSchema, repair }),
  writtenObject({
    kind: z.literal("coverage"),
    ...measured,
    minChanged: percentSchema.optional(),
    minPackage: percentSchema.optional(),
    repair,
  }).refine((gate) => (gate.minChanged ?? gate.minPackage) !== undefined, {
    error: "needs minChanged or minPackage.",
  }),
  writtenObject({ kind: z.literal("mutation"), ...measured, minScore: percentSchema, repair }),
  writtenObject({
    kind: z.literal("reverts-cleanly"),
    onto: z.string().min(1).optional(),
    irreversible: globsSchema.optional(),
    repair,
  }),
]);
export type Gate = z.infer<typeof gateSchema>;
export type GateOf<Kind extends Gate["kind"]> = Extract<Gate, { kind: Kind }>;
