/** What it takes to reach a well-known judge. The browser and the command's help import this. */
export interface Preset {
  title: string;
  kind: "system-one" | "logprobs";
  url: string;
  model?: string;
  apiKeyEnv?: string;
  maxStateChars?: number;
  /** Of a program that runs on this machine. */
  port?: number;
  hint: string;
}

const local = (title: string, port: number, hint: string): Preset => ({
  title,
  kind: "logprobs",
  url: `http://127.0.0.1:${port}/v1`,
  port,
  hint,
});

const PRESETS = {
  jev: {
    title: "Jev, hosted",
    kind: "system-one",
    url: "https://api.typesafe.ai",
    model: "jev-1.14.0",
    apiKeyEnv: "TYPESAFE_API_KEY",
    hint: "A model made for judging. Name an exact one, so that scores stay put.",
  },
  openai: {
    title: "OpenAI",
    kind: "logprobs",
    url: "https://api.openai.com/v1",
    model: "gpt-5.4-mini",
    apiKeyEnv: "OPENAI_API_KEY",
    hint: "The model must be able to turn reasoning off.",
  },
  openrouter: {
    title: "OpenRouter",
    kind: "system-one",
    url: "https://openrouter.ai/api",
    model: "typesafe/jev-1.14",
    apiKeyEnv: "OPENROUTER_API_KEY",
    maxStateChars: 32_000,
    hint: "Jev, through OpenRouter. For one of its chat models, take the kind logprobs and add /v1 to the address.",
  },
  ollama: local("Ollama", 11_434, "Name a model that “ollama list” shows."),
  "llama.cpp": local("llama.cpp", 8080, "Start it with “llama-server -m MODEL.gguf”."),
  "lm-studio": local("LM Studio", 1234, "Start its local server, with a model loaded."),
  vllm: local("vLLM", 8000, "Start it with “vllm serve MODEL”. One server can answer a whole team."),
} satisfies Record<string, Preset>;

export type PresetName = keyof typeof PRESETS;
export const PRESET_NAMES = Object.keys(PRESETS) as PresetName[];

export const presetOf = (name: PresetName): Preset => PRESETS[name];

export const USUAL_PORTS = PRESET_NAMES.flatMap((name) => presetOf(name).port ?? []);
