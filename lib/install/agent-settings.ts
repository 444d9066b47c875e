import { rmSync } from "node:fs";
import * as z from "zod";
import { RubricError, toRubricError } from "@/lib/base/errors";
import type { RepoFile } from "@/lib/base/files/layout";
import { readTextIfPresent } from "@/lib/base/files/read";
import { validate } from "@/lib/base/files/validate";
import { writeAtomically } from "@/lib/base/files/write";

const groupSchema = z.looseObject({ hooks: z.array(z.looseObject({})).optional() });
const groupsSchema = z.array(groupSchema).optional();

export type HookGroup = z.infer<typeof groupSchema>;
export type AgentSettings = Record<string, unknown> & { hooks?: Record<string, HookGroup[] | undefined> };

/** Only the `events` that we add to are checked. */
export function readSettings(file: RepoFile, events: readonly string[] = []): AgentSettings {
  let settings: unknown;
  try {
    settings = JSON.parse(readTextIfPresent(file)?.trim() || "{}");
  } catch (error) {
    if (!(error instanceof SyntaxError)) throw error;
    throw new RubricError(
      "input",
      `${file.name} is not valid JSON: ${toRubricError(error).message}. Mend it and try again; it was left untouched.`,
    );
  }
  const hooks = z.looseObject(Object.fromEntries(events.map((event) => [event, groupsSchema])));
  validate(z.looseObject({ hooks: hooks.optional() }), settings, file.name);
  // Not the parsed copy, which would put the user's keys in another order.
  return settings as AgentSettings;
}

/** Keeps the file's indentation and line ends. A file with nothing left in it is deleted. */
export function writeSettings(file: RepoFile, settings: AgentSettings): void {
  if (Object.keys(settings).length === 0) {
    rmSync(file.path, { force: true });
    return;
  }
  const before = readTextIfPresent(file) ?? "";
  const text = `${JSON.stringify(settings, null, /^[ \t]+(?=")/m.exec(before)?.[0] ?? 2)}\n`;
  writeAtomically(file.path, before.includes("\r\n") ? text.replaceAll("\n", "\r\n") : text);
}
