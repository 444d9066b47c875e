import { validate } from "@/lib/base/files/validate";
import { formatScore } from "@/lib/base/text/format";
import { EXAM_CAVEAT, EXAM_HEAD, examRow } from "@/lib/doctor/describe-exam";
import { examineJudge } from "@/lib/doctor/exam";
import { testJudge } from "@/lib/doctor/test-judge";
import { shellQuote } from "@/lib/install/launcher";
import { addJudge, newJudgeSchema } from "@/lib/judges/add-judge";
import { findServers } from "@/lib/judges/find-servers";
import { JUDGES_FILE } from "@/lib/judges/judge-settings";
import { PRESET_NAMES, presetOf, USUAL_PORTS } from "@/lib/judges/presets";
import { readJudgesView } from "@/lib/overview/judges-view";
import { nextSteps } from "./next-steps";
import { type CommandOutput, cancelSignal, showDownload, showRunProgress, textTable } from "./output";
import type { AddJudgeFlags, JudgesFlags } from "./usage/judges";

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

async function exam(repo: string, name: string | undefined): Promise<CommandOutput> {
  const taken = await examineJudge(repo, name, { signal: cancelSignal(), onProgress: showRunProgress });
  const table = textTable([EXAM_HEAD, ...taken.results.map(examRow)]);
  return {
    json: taken,
    text: [`${taken.judge} answers as ${taken.model}.`, table, EXAM_CAVEAT].join("\n\n"),
  };
}

async function find(ports: readonly number[]): Promise<CommandOutput> {
  const servers = await findServers(ports);
  const rows = servers.map(({ preset, url, models }) => [
    preset ? presetOf(preset).title : "A model server",
    url,
    models.join(", ") || "no model yet",
  ]);
  const adding = servers.flatMap(({ preset, url, models: [model] }) =>
    model ? `judges add ${preset ?? "NAME"} --kind logprobs --url ${url} --model ${shellQuote(model)}` : [],
  );
  const none = `No model server answers on port ${ports.join(", ")} of this machine. Start one, name its port, or add a hosted judge.`;
  return {
    json: { servers },
    text: [
      rows.length > 0 ? textTable(rows) : none,
      ...nextSteps(rows.length > 0 ? adding : ["judges add --help"]),
    ].join("\n\n"),
  };
}

export function addJudgeCommand(repo: string, name: string, flags: AddJudgeFlags): CommandOutput {
  const { kind, url, model, keyEnv } = flags;
  // Someone who spells a judge out must not get a preset's key sent to their address.
  const preset = flags.preset ?? (kind && url ? undefined : PRESET_NAMES.find((each) => each === name));
  const given = { name, preset, kind, url, model, apiKeyEnv: keyEnv, isDefault: flags.default };
  const added = addJudge(repo, validate(newJudgeSchema, given, "Not added"));
  const use = added.isDefault
    ? "It is the default."
    : `The default is unchanged. To use it, pick it on Calibrate, or write "judge: ${name}" in a rubric.`;
  const { apiKeyEnv } = added;
  return {
    json: { file: JUDGES_FILE, judge: added },
    text: [`Added ${name} to ${JUDGES_FILE}. ${use}`, ...nextSteps([`judges --exam ${name}`])].join("\n\n"),
    warnings:
      apiKeyEnv && !process.env[apiKeyEnv]
        ? [`${apiKeyEnv} is not set. Put the key there; it goes in no file.`]
        : [],
  };
}

export async function judges(repo: string, flags: JudgesFlags): Promise<CommandOutput> {
  if (flags.find !== undefined) return find(flags.find === true ? USUAL_PORTS : flags.find);
  if (flags.exam !== undefined) return exam(repo, flags.exam === true ? undefined : flags.exam);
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
