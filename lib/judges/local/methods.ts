import type { State } from "@/lib/subjects/state";
import type { Answer, EncoderCache, JudgeRequest } from "../judge";
import { method1 } from "./method-1/method";
import type { ModelFiles } from "./model-files";

/** The model that a method is to run, and where it may keep its notes. */
export interface Engine {
  /** Its full name, which ends with the method's number. */
  model: string;
  threads: number;
  /** Without a cache, notes are kept in memory alone. */
  kept?: { repo: string; cache: EncoderCache };
}

export interface EncoderFiles extends ModelFiles {
  /** The default model runs on our own kernels, and any other on ONNX Runtime. */
  isDefault: boolean;
  /** The folder of the runtime's WebAssembly, where that is not beside its JavaScript. */
  runtime?: string;
}

/** One way from an encoder's files to scores. */
export interface Method {
  answer(request: JudgeRequest, engine: Engine, files: EncoderFiles, signal?: AbortSignal): Promise<Answer[]>;
  estimateSeconds(states: readonly State[], engine: Engine): number;
}

/**
 * By number. Published thresholds rest on a method's exact scores, so none is ever changed or removed: whatever
 * would move a score is a new method. A version is judged by the one that its model's name ends with.
 */
export const METHODS = new Map<number, Method>([[1, method1]]);
