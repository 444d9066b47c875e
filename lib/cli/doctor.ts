import { exitCodeOf, RubricError } from "@/lib/base/errors";
import { oneLine } from "@/lib/base/text/format";
import { doctor } from "@/lib/doctor/doctor";
import { type Finding, STATUS_WORDS } from "@/lib/doctor/finding";
import { type CommandOutput, cancelSignal, showDownload, showProgress } from "./output";
import type { DoctorFlags } from "./usage/install";

function linesOf({ status, check, about, detail, fix, output }: Finding): string[] {
  const below = [...(output?.split("\n").map((line) => `| ${line}`) ?? []), ...(fix ? [`Fix: ${fix}`] : [])];
  return [
    `${STATUS_WORDS[status].padEnd(12)}${check.padEnd(11)}${about ? `${about}: ` : ""}${detail}`,
    ...below.map((line) => " ".repeat(23) + line),
  ].map(oneLine);
}

export async function doctorCommand(repo: string, flags: DoctorFlags): Promise<CommandOutput> {
  const diagnosis = await doctor(repo, {
    timeoutSeconds: flags.timeout,
    signal: cancelSignal(),
    onDownload: showDownload,
    onProgress: (step) => showProgress(0, null, step),
  });
  const codes = diagnosis.findings.flatMap(({ code, detail }) =>
    code ? exitCodeOf(new RubricError(code, detail)) : [],
  );
  return {
    json: diagnosis,
    text: [...diagnosis.findings.flatMap(linesOf), "", diagnosis.summary].join("\n"),
    exitCode: codes.length > 0 ? Math.min(...codes) : 0,
  };
}
