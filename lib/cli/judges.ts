import { formatScore } from "@/lib/base/text/format";
import { testJudge } from "@/lib/doctor/test-judge";
import { readJudgesView } from "@/lib/overview/judges-view";
import { type CommandOutput, cancelSignal, showDownload, textTable } from "./output";
import type { JudgesFlags } from "./usage/workbench";

async function test(repo: string, name: string | undefined): Promise<CommandOutput> {
  const tested = await testJudge(repo, name, { signal: cancelSignal(), onDownload: showDownload });
  const rows = tested.probes.map(({ skill, passed, whenTrue, whenFalse }) => [
    `  ${skill}`,
    passed ? "yes" : "no",
    `${formatScore(whenTrue)} when true, ${formatScore(whenFalse)} when false`,
  ]);
  return {
    json: tested,
    text: `${tested.judge} answers as ${tested.model} in ${tested.latencyMs} ms.\n${textTable(rows)}`,
  };
}

export async function judges(repo: string, flags: JudgesFlags): Promise<CommandOutput> {
  if (flags.test !== undefined) return test(repo, flags.test === true ? undefined : flags.test);
  const all = readJudgesView(repo);
  const rows = all.map(({ name, isDefault, kind, model, url, apiKeyEnv, hasKey, usedBy }) => [
    isDefault ? `${name} (default)` : name,
    kind,
    model,
    url ?? "this process",
    apiKeyEnv ? `${apiKeyEnv}${hasKey ? "" : " (not set)"}` : "-",
    usedBy.join(", "),
  ]);
  return {
    json: { judges: all },
    text: textTable([["judge", "kind", "model", "code goes to", "key", "used by"], ...rows]),
  };
}
