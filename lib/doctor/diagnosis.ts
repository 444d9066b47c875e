import { groupBy } from "@/lib/base/group-by";
import { plural } from "@/lib/base/text/format";
import type { Finding } from "./finding";

export interface Diagnosis {
  /** Nothing failed. */
  ok: boolean;
  /** Nothing failed, and every live rubric bounced its bad cases and landed its good one. */
  proved: boolean;
  /** The outcome, then a line for each rubric of which something was not proved. */
  summary: string;
  rubrics: { rubric: string; proved: string[]; notProved: string[] }[];
  findings: Finding[];
}

export function diagnosisOf(findings: Finding[]): Diagnosis {
  const count = (status: Finding["status"]) => findings.filter((finding) => finding.status === status).length;
  const [failed, unproven] = [count("fail"), count("unproven")];
  const outcome =
    failed > 0
      ? `${plural(failed, "check")} failed. Do not rely on the hook yet.`
      : unproven > 0
        ? `Nothing failed, but ${plural(unproven, "thing")} could not be proved.`
        : "Proved: through the hook as installed, a bad case bounces and a good one lands. That shows the hook works, not how much it catches.";

  const claims = findings.flatMap(({ about = "", claim, status }) => (claim ? { about, claim, status } : []));
  const rubrics = [...groupBy(claims, ({ about }) => about)].map(([rubric, own]) => ({
    rubric,
    proved: own.flatMap(({ claim, status }) => (status === "pass" ? claim : [])),
    notProved: own.flatMap(({ claim, status }) => (status === "pass" ? [] : claim)),
  }));
  const gaps = rubrics.flatMap(({ rubric, notProved }) =>
    notProved.length > 0 ? `Not proved of ${rubric}: that ${notProved.join("; that ")}.` : [],
  );
  const warned = count("warn") > 0 ? ` See also ${plural(count("warn"), "warning")}.` : "";
  const summary = [outcome + warned, ...gaps].join("\n");
  return { ok: failed === 0, proved: failed + unproven === 0, summary, rubrics, findings };
}
