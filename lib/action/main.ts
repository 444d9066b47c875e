import * as core from "@actions/core";
import { toRubricError } from "@/lib/base/errors";
import { asBlock } from "@/lib/base/text/markdown";
import { runAction } from "./run-action";
import { writeSummary } from "./summary";

try {
  await runAction(import.meta.dirname);
} catch (thrown) {
  const { message } = toRubricError(thrown);
  core.setOutput("verdict", "unchecked");
  core.setOutput("eligible", false);
  core.setFailed(message);
  writeSummary(`## Rubrics: could not run\n\n${asBlock(message)}\n`);
}
