const file = (path, line) =>
  `diff --git a/${path} b/${path}\n--- a/${path}\n+++ b/${path}\n@@ -1 +1 @@\n${`+${line}\n`.repeat(8)}`;

function change(title, paths) {
  const diff = paths.map((path, index) => file(path, `accrual_rate(${index})`)).join("");
  return { title, files: paths.join("\n"), diff };
}

const numbered = (count, path) => Array.from({ length: count }, (_, index) => path.replace("N", index));

/** A 36-file change to a business rule, with specs, that a qualifier lets through as safe. */
export function writeSecondStory(project) {
  project.writeRubric("safe", {
    subject: "change",
    role: "merge",
    variants: [
      {
        id: "first",
        statement: "This change is safe to merge without a person reading it.",
        trueWhen: ["a change to documentation only"],
        falseWhen: ["a database migration", "a behavior change with no spec"],
        threshold: 0.5,
      },
    ],
  });
  const rule = [...numbered(24, "app/models/rule_N.rb"), ...numbered(12, "spec/models/rule_N_spec.rb")];
  project.writeSet("safe", [
    { id: "3f9a1c0b7e21", state: change("Change how leave accrues", rule), label: "fail" },
    { state: change("Round payslips down", ["app/models/payslip.rb"]), label: "fail" },
    { state: change("Fix a typo", ["docs/leave.md"]), label: "pass" },
  ]);
}

/** Plays a judge that reads literally: what is left of a qualifier still exempts the change, though less surely. */
export function literalReader({ files, diff }, { criteria }) {
  if (!files.includes("app/")) return 0.95;
  const qualifier = /behavior change(.*)/.exec(criteria?.false ?? "")?.[1];
  if (qualifier === undefined) return 0.78;
  if (qualifier === "" || !files.includes("spec/")) return 0.016;
  if (!qualifier.includes("with no spec")) return 0.61;
  return diff.length > 4000 ? 0.73 : 0.713;
}
