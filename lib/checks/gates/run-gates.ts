import { RubricError } from "@/lib/errors";
import type { LiveVersion } from "@/lib/rubrics/versions";
import type { CheckRecord } from "../check-result";
import type { Rules } from "../rules";
import type { Scope } from "../scope";

export interface GateContext {
  repo: string;
  rules: Rules;
  scope: Scope;
  mayRunCommands: boolean;
}

export async function runGates({ version }: LiveVersion, _context: GateContext): Promise<CheckRecord[]> {
  throw new RubricError(
    "input",
    `${version.rubric} v${version.version} has gates. Upgrade rubric-workbench to enforce them.`,
  );
}
