import { toRubricError } from "@/lib/errors";
import { processWide } from "@/lib/process-wide";
import type { Judge, PrepareOptions } from "../judge";
import { JudgeError } from "../judge-error";
import type { JudgeSettings } from "../judge-settings";
import { linesOf } from "./method";
import { modelSource, obtainModelFiles, resolvedModelName } from "./model-files";
import { WorkerPool } from "./worker-pool";

/** Rough figures for one thread and the default model, used only for estimates. */
const CHARS_PER_SECOND = 2200;
const SECONDS_PER_REQUEST = 0.02;

export function localJudge(repo: string, settings: JudgeSettings): Judge {
  const source = modelSource(repo, settings.model);
  const pools = processWide("encoder-pools", () => new Map<string, WorkerPool>());
  const knownModel = () => resolvedModelName(source);
  const poolKey = () => `${source.folder} ${knownModel()} ${settings.concurrency}`;

  async function openPool(options: PrepareOptions = {}): Promise<WorkerPool> {
    const files = await obtainModelFiles(source, options);
    const pool = pools.get(poolKey()) ?? new WorkerPool(files, settings.concurrency);
    pools.set(poolKey(), pool);
    return pool;
  }

  return {
    settings,
    knownModel,
    prepare: async (options) => void (await openPool(options)),
    describe: (request) => ({ url: null, body: { model: knownModel() ?? settings.model, ...request } }),
    async ask(request, signal) {
      const pool = await openPool({ signal });
      try {
        return { answers: await pool.answer(request, signal), model: knownModel() ?? settings.model };
      } catch (error) {
        signal?.throwIfAborted();
        const fix = source.revision
          ? "Delete that folder to download it again."
          : "It must be an ONNX text encoder.";
        throw new JudgeError(
          "fatal",
          `Cannot run the model in ${source.folder}: ${toRubricError(error).message}. ${fix}`,
        );
      }
    },
    estimateSeconds(states) {
      const pool = pools.get(poolKey());
      const texts = new Set(states.flatMap((state) => linesOf(state).map(({ text }) => text)));
      const unread = [...texts].reduce((sum, text) => sum + (pool?.hasRead(text) ? 0 : text.length), 0);
      return (unread / CHARS_PER_SECOND + states.length * SECONDS_PER_REQUEST) / settings.concurrency;
    },
  };
}
