import * as z from "zod";
import { RubricError } from "@/lib/base/errors";
import { hashOf } from "@/lib/base/files/hash";
import { RUBRICS_FOLDER, repoFile } from "@/lib/base/files/layout";
import { readTextIfPresent } from "@/lib/base/files/read";
import { formatSchema, nameSchema, writtenObject } from "@/lib/base/files/schema-parts";
import { parseYaml } from "@/lib/base/files/yaml";
import { didYouMean } from "@/lib/base/text/did-you-mean";
import { DEFAULT_ENCODER, DEFAULT_METHOD, encoderThreads } from "./local/defaults";

export const JUDGES_FILE = `${RUBRICS_FOLDER}/judges.yaml`;
const TYPESAFE_URL = "https://api.typesafe.ai";

const urlSchema = z
  .url({ protocol: /^https?$/, error: "must be a URL such as http://127.0.0.1:8000." })
  .refine((url) => !/^[^/]*\/\/[^/]*@/.test(url), "must hold no password. Name a variable in apiKeyEnv.");

const limits = {
  concurrency: z.int().min(1).max(256).optional(),
  maxStateChars: z.int().min(200).optional(),
};

const remote = {
  ...limits,
  apiKeyEnv: z
    .string()
    .regex(/^[A-Za-z_]\w*$/, "must be the name of an environment variable, not the key itself.")
    .optional(),
  timeoutSeconds: z.number().positive().max(3600).optional(),
  pricePerMillionTokens: z.number().min(0).optional(),
};

export const entrySchema = z.discriminatedUnion("kind", [
  writtenObject({
    kind: z.literal("system-one"),
    url: urlSchema.optional(),
    model: z.string().min(1).optional(),
    questionsPerRequest: z.int().min(1).optional(),
    ...remote,
  }),
  writtenObject({ kind: z.literal("logprobs"), url: urlSchema, model: z.string().min(1), ...remote }),
  writtenObject({ kind: z.literal("local"), model: z.string().min(1).optional(), ...limits }),
]);
type Entry = z.infer<typeof entrySchema>;

const BUILT_IN: Record<string, Entry> = {
  local: { kind: "local" },
  jev: { kind: "system-one", apiKeyEnv: "TYPESAFE_API_KEY" },
};

export const judgesFileSchema = writtenObject({
  format: formatSchema,
  default: nameSchema.optional(),
  judges: z.record(nameSchema, entrySchema).default({}),
}).superRefine((file, context) => {
  const names = Object.keys({ ...BUILT_IN, ...file.judges });
  if (file.default === undefined || names.includes(file.default)) return;
  const message = `names no judge. ${didYouMean(file.default, names)}`;
  context.addIssue({ code: "custom", path: ["default"], message });
});

/** A judge's entry, with every default filled in. */
export interface JudgeSettings {
  name: string;
  kind: Entry["kind"];
  url: string | null;
  model: string;
  apiKeyEnv?: string;
  questionsPerRequest: number;
  concurrency: number;
  maxStateChars: number;
  timeoutSeconds?: number;
  pricePerMillionTokens?: number;
  /** Of an embedded judge that is to answer as a published version did. No entry sets it. */
  method?: number;
}

function withDefaults(name: string, entry: Entry): JudgeSettings {
  if (entry.kind === "local") {
    const defaults = {
      model: DEFAULT_ENCODER.repository,
      concurrency: encoderThreads(),
      maxStateChars: 16_000,
    };
    return { name, url: null, questionsPerRequest: 1000, pricePerMillionTokens: 0, ...defaults, ...entry };
  }
  const url = (entry.url ?? TYPESAFE_URL).replace(/\/+$/, "");
  if (entry.kind === "logprobs") {
    // Ollama cuts a prompt past 4,096 tokens without saying so.
    return {
      name,
      questionsPerRequest: 1,
      concurrency: 4,
      maxStateChars: 6000,
      timeoutSeconds: 120,
      ...entry,
      url,
    };
  }
  // The client adds /v1 itself. 80,000 characters leave room for a question under the limit of 32k tokens.
  const base = url.replace(/\/v1$/, "");
  const defaults = { model: "jev-latest", questionsPerRequest: 64, concurrency: 16, maxStateChars: 80_000 };
  const pricePerMillionTokens = base === TYPESAFE_URL ? 0.042 : undefined;
  return { name, timeoutSeconds: 30, pricePerMillionTokens, ...defaults, ...entry, url: base };
}

export interface Judges {
  defaultName: string;
  judges: JudgeSettings[];
}

export function parseJudges(text: string | undefined): Judges {
  const file = parseYaml(text ?? "", JUDGES_FILE, judgesFileSchema);
  const fallback = Object.keys(file.judges)[0] ?? (process.env.TYPESAFE_API_KEY?.trim() ? "jev" : "local");
  return {
    defaultName: file.default ?? fallback,
    judges: Object.entries({ ...BUILT_IN, ...file.judges }).map(([name, entry]) => withDefaults(name, entry)),
  };
}

export function readJudges(repo: string): Judges {
  return parseJudges(readTextIfPresent(repoFile(repo, RUBRICS_FOLDER, "judges.yaml")));
}

export function pickJudge({ judges, defaultName }: Judges, name = defaultName): JudgeSettings {
  const settings = judges.find((judge) => judge.name === name);
  if (settings) return settings;
  const names = judges.map((judge) => judge.name);
  throw new RubricError("not-found", `${JUDGES_FILE} has no judge "${name}". ${didYouMean(name, names)}`);
}

/** What scores are cached under. A judge's name is not part of it, so renaming one costs nothing. */
export function judgeKey({ kind, url, model, method = DEFAULT_METHOD }: JudgeSettings): string {
  // Method 1 adds nothing to the key, under which scores were recorded before there was a choice.
  return hashOf({ kind, url, model, method: kind === "local" && method !== 1 ? method : undefined });
}
