import { expect } from "vitest";
import { noMeasurement } from "@/lib/publishing/measure-variant";
import { writeVersionFile } from "@/lib/rubrics/versions";
import { subjectKeyOf } from "@/lib/subjects/identity";
import { test } from "@/tests/support/fixtures";
import { checkCommand } from "./check";
import { riskCommand } from "./risk";

const WAIVERS = "rubrics/ui/waivers.jsonl";
const CODE = "sleep(1);";

function releasePattern(project, rubric, fields) {
  const evidence = { publishedAt: "2026-01-01", sets: [], target: {}, holdoutOpenings: 0, warnings: [] };
  writeVersionFile(project.root, rubric, {
    format: 2,
    rubric,
    version: 1,
    title: rubric,
    applies: { include: ["src/**"], exclude: [] },
    variant: "pattern",
    threshold: 0.5,
    passWhen: false,
    repair: "Mend it.",
    gates: [],
    evidence: { ...evidence, ...noMeasurement().evidence },
    ...fields,
  });
  project.write({ [`rubrics/${rubric}/release.yaml`]: "version: 1\nwaivers: allow\n" });
}

test("a change that gets past a check by a waiver needs review, and later ones do not", async ({
  project,
}) => {
  releasePattern(project, "ui", { role: "check", subject: "file", pattern: { regex: "sleep" } });
  releasePattern(project, "safe", { role: "merge", subject: "change", pattern: { regex: "DROP" } });
  project.git("add", "-A");
  project.commit("Publish");
  project.git("checkout", "-q", "-b", "work");
  const waiver = { why: "It polls.", version: 1, subject: subjectKeyOf({ path: "src/a.ts", code: CODE }) };
  project.commit("Poll", { "src/a.ts": CODE, [WAIVERS]: `${JSON.stringify(waiver)}\n` });

  const checked = await checkCommand(project.root, [], { base: "main", format: "text" });
  expect(checked.text).toContain("WAIVED");
  expect(await riskCommand(project.root, undefined, { base: "main", exitCode: true })).toMatchObject({
    json: { eligible: false, reasons: ["A rejection by ui was waived, which a person must review."] },
    exitCode: 1,
  });

  project.stage({ "src/b.ts": "poll();" });
  expect((await riskCommand(project.root, undefined, {})).json).toMatchObject({ eligible: true });
});
