import { toRubricError } from "@/lib/base/errors";
import { copiedFiles } from "@/lib/base/package-files";
import { processWide } from "@/lib/base/process-wide";
import type { EncoderCache, Judge } from "../judge";
import { JudgeError } from "../judge-error";
import type { JudgeSettings } from "../judge-settings";
import { answerRequest } from "./answer-request";
import { EncodingCache } from "./encoding-cache";
import { estimateSeconds } from "./estimate-seconds";
import { DEFAULT_MODEL_NAME, modelSource, obtainModelFiles, resolvedModelName } from "./model-files";
import { type EncoderFiles, WorkerPool } from "./worker-pool";

/** A request may only be waiting for lines that another sent, so the threads need some to spare. */
const REQUESTS_A_THREAD = 4;

export function localJudge(repo: string, settings: JudgeSettings, store?: EncoderCache): Judge {
  const source = modelSource(repo, settings.model);
  const pools = processWide("encoder-pools", () => new Map<string, WorkerPool>());
  const knownModel = () => resolvedModelName(source);
  const modelName = () => knownModel() ?? settings.model;

  function poolOf(files: EncoderFiles): WorkerPool {
    const key = `${source.folder} ${knownModel()} ${settings.concurrency}`;
    const pool = pools.get(key) ?? new WorkerPool(files, settings.concurrency);
    pools.set(key, pool);
    return pool;
  }

  return {
    settings,
    knownModel,
    prepare: async (options = {}) => void (await obtainModelFiles(source, options)),
    describe: (request) => ({ url: null, body: { model: modelName(), ...request } }),
    async ask(request, signal) {
      const files = await obtainModelFiles(source, { signal });
      const model = modelName();
      const isDefault = model === DEFAULT_MODEL_NAME;
      // Answered and not thrown: the fault is not the model's.
      const runtime = isDefault ? undefined : await copiedFiles()?.runtime().catch(toRubricError);
      if (runtime instanceof Error)
        return { answers: request.questions.map(() => ({ error: runtime.message })), model };
      try {
        const cache = new EncodingCache(model, store && repo, store);
        const pool = poolOf({ ...files, isDefault, runtime });
        return { answers: await answerRequest(request, { cache, pool, signal }), model };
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
    estimateSeconds: (states, cache) =>
      estimateSeconds(states, new EncodingCache(modelName(), repo, cache), settings.concurrency),
    withCache(kept, most = settings.concurrency) {
      const concurrency = Math.min(most, settings.concurrency);
      return {
        judge: localJudge(repo, { ...settings, concurrency }, kept),
        concurrency: concurrency * REQUESTS_A_THREAD,
      };
    },
  };
}
