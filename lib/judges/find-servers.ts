import * as z from "zod";
import { withDeadline } from "@/lib/base/deadline";
import { REPLY_LIMITS } from "@/lib/base/files/limits";
import { openRequest, readWhole } from "@/lib/base/http/request";
import { PRESET_NAMES, type PresetName, presetOf } from "./presets";
import { parseBody } from "./remote";

const WAIT_MS = 2000;

const modelsSchema = z.object({
  // Ollama gives null while it has none.
  data: z.array(z.object({ id: z.string(), owned_by: z.string().nullish() })).nullable(),
});

/** What each program puts in `owned_by`. */
const OWNERS = new Map<unknown, PresetName>([
  ["library", "ollama"],
  ["llamacpp", "llama.cpp"],
  ["organization_owner", "lm-studio"],
  ["vllm", "vllm"],
]);

export interface FoundServer {
  /** Null when neither its answer nor its port tells which program it is. */
  preset: PresetName | null;
  url: string;
  models: string[];
}

async function askPort(port: number, outer?: AbortSignal): Promise<FoundServer[]> {
  const url = `http://127.0.0.1:${port}/v1`;
  const body = await withDeadline(WAIT_MS, outer, async ({ signal }) =>
    readWhole(await openRequest(new URL(`${url}/models`), { method: "GET", signal }), REPLY_LIMITS.judge),
  ).catch(() => undefined);
  const listed = modelsSchema.safeParse(parseBody(body?.toString() ?? "")).data;
  if (!listed) return [];
  const models = listed.data ?? [];
  const preset = OWNERS.get(models[0]?.owned_by) ?? PRESET_NAMES.find((name) => presetOf(name).port === port);
  return [{ preset: preset ?? null, url, models: models.map(({ id }) => id) }];
}

/** The model servers that answer on these ports of this machine. It asks each for its models, and sends no code or key. */
export async function findServers(ports: readonly number[], signal?: AbortSignal): Promise<FoundServer[]> {
  return (await Promise.all([...new Set(ports)].map((port) => askPort(port, signal)))).flat();
}
