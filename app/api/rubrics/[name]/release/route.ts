import * as z from "zod";
import { changeRelease } from "@/lib/rubrics/release";
import { modeSchema } from "@/lib/rubrics/version-schema";
import { route } from "@/lib/server/route";

const input = z.object({ version: z.int().optional(), mode: modeSchema.optional() });

export const PUT = route(async ({ repo, name, body }) => changeRelease(repo, name, await body(input)));
