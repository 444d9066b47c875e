import { existsSync, readFileSync } from "node:fs";
import { homedir } from "node:os";
import { basename, isAbsolute, join, resolve } from "node:path";
import { toRubricError } from "@/lib/base/errors";
import { sha256 } from "@/lib/base/files/hash";
import { REPLY_LIMITS } from "@/lib/base/files/limits";
import { untilChanged } from "@/lib/base/files/read";
import { userFolder } from "@/lib/base/files/user-folder";
import { networkCauseOf } from "@/lib/base/http/network-error";
import type { PrepareOptions } from "../judge";
import { JudgeError } from "../judge-error";
import { JUDGES_FILE } from "../judge-settings";
import { DEFAULT_ENCODER } from "./defaults";
import { download } from "./download";

const TOKENIZER_FILES = ["tokenizer.json", "tokenizer_config.json"];
const HUB_WEIGHTS = ["onnx/model_quantized.onnx", "onnx/model.onnx"];
const FOLDER_WEIGHTS = [...HUB_WEIGHTS, "model_quantized.onnx", "model.onnx"];

export interface ModelSource {
  model: string;
  folder: string;
  /** Absent for a folder that the user supplied. */
  revision?: string;
}

export interface ModelFiles {
  folder: string;
  weights: string;
}

/** `owner/name` is a model on the hub, unless the repository has such a folder. */
export function modelSource(repo: string, model: string): ModelSource {
  const folder = model.startsWith("~/") ? join(homedir(), model.slice(2)) : resolve(repo, model);
  if (isAbsolute(model) || !/^\w[\w.-]*\/\w[\w.-]*$/.test(model) || existsSync(folder))
    return { model, folder };
  const revision = model === DEFAULT_ENCODER.repository ? DEFAULT_ENCODER.revision : "main";
  return { model, revision, folder: join(userFolder(), "models", model, revision) };
}

function findModelFiles({ folder }: ModelSource): ModelFiles | undefined {
  const weights = FOLDER_WEIGHTS.map((file) => join(folder, file)).find(existsSync);
  return weights && TOKENIZER_FILES.every((file) => existsSync(join(folder, file)))
    ? { folder, weights }
    : undefined;
}

const nameOf = (model: string, revision: string, weights: string) =>
  `${model}@${revision.slice(0, 7)}/${basename(weights)}`;

/** The default model has one name wherever its files lie, so a version holds for a teammate who works offline. */
export const DEFAULT_WEIGHTS_NAME = nameOf(
  DEFAULT_ENCODER.repository,
  DEFAULT_ENCODER.revision,
  DEFAULT_ENCODER.weights,
);

/** Undefined until the files are there. */
export function weightsNameOf(source: ModelSource): string | undefined {
  if (source.revision === DEFAULT_ENCODER.revision) return DEFAULT_WEIGHTS_NAME;
  const files = findModelFiles(source);
  if (!files) return undefined;
  const checksum = untilChanged({ name: source.model, path: files.weights }, () =>
    sha256(readFileSync(files.weights)),
  );
  if (checksum === DEFAULT_ENCODER.checksums[DEFAULT_ENCODER.weights]) return DEFAULT_WEIGHTS_NAME;
  return nameOf(source.revision ? source.model : basename(source.folder), checksum, files.weights);
}

async function downloadModel(
  { model, revision, folder }: ModelSource,
  options: PrepareOptions,
): Promise<void> {
  const hub = (process.env.HF_ENDPOINT || "https://huggingface.co").replace(/\/+$/, "");
  const isDefault = revision === DEFAULT_ENCODER.revision;
  const get = async (file: string) => {
    const path = join(folder, file);
    const checksum = isDefault ? DEFAULT_ENCODER.checksums[file] : undefined;
    const limit =
      isDefault || TOKENIZER_FILES.includes(file) ? REPLY_LIMITS.modelFile : REPLY_LIMITS.otherWeights;
    return (
      existsSync(path) ||
      download({ url: `${hub}/${model}/resolve/${revision}/${file}`, path, file, checksum, limit }, options)
    );
  };
  for (const file of TOKENIZER_FILES) if (!(await get(file))) throw new Error(`the hub has no ${file}`);
  for (const file of isDefault ? [DEFAULT_ENCODER.weights] : HUB_WEIGHTS) if (await get(file)) return;
  throw new Error("the hub has no ONNX weights");
}

/** Downloads the model on first use. */
export async function obtainModelFiles(source: ModelSource, options: PrepareOptions): Promise<ModelFiles> {
  const wanted = `${TOKENIZER_FILES.join(", ")} and ${DEFAULT_ENCODER.weights}`;
  if (source.revision && !findModelFiles(source)) {
    await downloadModel(source, options).catch((error: unknown) => {
      options.signal?.throwIfAborted();
      throw new JudgeError(
        "fatal",
        `Cannot download ${source.model} (${networkCauseOf(error) ?? toRubricError(error).message}). To work offline, copy ${wanted} from huggingface.co/${source.model} into a folder and name that folder as the judge's model in ${JUDGES_FILE}, or copy them into ${source.folder}.`,
      );
    });
  }
  const files = findModelFiles(source);
  if (files) return files;
  throw new JudgeError(
    "fatal",
    `${source.folder} is not a model folder. It must hold ${wanted} (or model.onnx).`,
  );
}
