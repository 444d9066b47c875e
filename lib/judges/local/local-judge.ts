import { toRubricError } from "@/lib/base/errors";
import { UPGRADE } from "@/lib/base/upgrade";
import { withAddedLinesAlone } from "@/lib/subjects/hunks/cut-hunks";
import type { EncoderCache, Judge } from "../judge";
import { JudgeError } from "../judge-error";
import type { JudgeSettings } from "../judge-settings";
import { DEFAULT_METHOD } from "./defaults";
import { type Engine, METHODS } from "./methods";
import { DEFAULT_WEIGHTS_NAME, modelSource, obtainModelFiles, weightsNameOf } from "./model-files";
import { modelNameOf } from "./model-name";
import { obtainRuntime } from "./onnx-runtime";

/** A request may only be waiting for lines that another sent, so the threads need some to spare. */
const REQUESTS_A_THREAD = 4;

export function localJudge(repo: string, settings: JudgeSettings, ownCache?: EncoderCache): Judge {
  const source = modelSource(repo, settings.model);
  const { method: number = DEFAULT_METHOD } = settings;
  const method = METHODS.get(number);
  const missing = () =>
    new JudgeError("fatal", `This build lacks method ${number} of the embedded judge. ${UPGRADE}.`);

  function knownModel(): string | undefined {
    const weights = weightsNameOf(source);
    return weights && modelNameOf(weights, number);
  }
  const engineWith = (cache?: EncoderCache): Engine => ({
    model: knownModel() ?? settings.model,
    threads: settings.concurrency,
    kept: cache && { repo, cache },
  });

  return {
    settings,
    knownModel,
    async prepare(options = {}) {
      if (!method) throw missing();
      await obtainModelFiles(source, options);
    },
    describe: (request) => ({ url: null, body: { model: engineWith().model, ...request } }),
    async ask(request, signal) {
      if (!method) throw missing();
      const files = await obtainModelFiles(source, { signal });
      const engine = engineWith(ownCache);
      const { model } = engine;
      const isDefault = weightsNameOf(source) === DEFAULT_WEIGHTS_NAME;
      // Answered and not thrown: the fault is not the model's.
      const runtime = isDefault ? undefined : await obtainRuntime().catch(toRubricError);
      if (runtime instanceof Error)
        return { answers: request.questions.map(() => ({ error: runtime.message })), model };
      try {
        return {
          answers: await method.answer(
            { ...request, state: withAddedLinesAlone(request.state) },
            engine,
            { ...files, isDefault, runtime },
            signal,
          ),
          model,
        };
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
    estimateSeconds: (states, cache) => method?.estimateSeconds(states, engineWith(cache)) ?? 0,
    withCache(cache, most = settings.concurrency) {
      const concurrency = Math.min(most, settings.concurrency);
      return {
        judge: localJudge(repo, { ...settings, concurrency }, cache),
        concurrency: concurrency * REQUESTS_A_THREAD,
      };
    },
  };
}
