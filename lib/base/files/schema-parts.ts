import * as z from "zod";
import { didYouMean } from "@/lib/base/text/did-you-mean";

export const CURRENT_FORMAT = 1;

export const formatSchema = z.literal(CURRENT_FORMAT).optional();

export const NAME_RULE =
  "Use letters, digits, dots, dashes and underscores, starting with a letter or digit.";

/** Names become folders, so they can hold no separator. */
export const nameSchema = z
  .string()
  .max(100)
  .regex(/^[\p{L}\p{N}][\p{L}\p{N}._-]*$/u, `is not a usable name. ${NAME_RULE}`);

export const probabilitySchema = z.number().min(0).max(1);

/** An object that people write: an unknown key is a mistake, and the error offers the right one. */
export function writtenObject<Shape extends z.ZodRawShape>(shape: Shape): z.ZodObject<Shape, z.core.$strict> {
  return z.strictObject(shape, {
    error: (issue) => {
      if (issue.code !== "unrecognized_keys") return undefined;
      const key = issue.keys[0] ?? "";
      return `has an unknown key "${key}". ${didYouMean(key, Object.keys(shape))}`;
    },
  });
}
