import * as core from "@actions/core";
import { RubricError } from "@/lib/base/errors";

export interface Inputs {
  comment: boolean;
  token: string;
  timeoutSeconds: number;
}

export function readInputs(): Inputs {
  const token = core.getInput("github-token");

  const comment = core.getInput("comment").toLowerCase() || "false";
  if (comment !== "true" && comment !== "false")
    throw new RubricError("input", 'The input "comment" must be true or false. Change it in the workflow.');
  const timeoutSeconds = Number(core.getInput("timeout") || 300);
  if (!Number.isInteger(timeoutSeconds) || timeoutSeconds < 1 || timeoutSeconds > 21_600)
    throw new RubricError(
      "input",
      'The input "timeout" must be 1 to 21600 seconds. Change it in the workflow.',
    );
  return { comment: comment === "true", token, timeoutSeconds };
}
