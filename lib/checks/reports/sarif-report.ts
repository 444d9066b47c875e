import { RUBRICS_FOLDER } from "@/lib/base/files/layout";
import type { Annotation } from "./annotations";

const DESCRIPTION_CHARS = 1024;

function ruleOf({ rule, repair }: Annotation): object {
  const help = repair?.trim() || `The rubric ${rule} could not be checked.`;
  return {
    id: rule,
    shortDescription: { text: rule },
    fullDescription: { text: help.slice(0, DESCRIPTION_CHARS) },
    help: { text: help },
  };
}

function resultOf({ rule, level, title, message, path, line }: Annotation): object {
  // GitHub refuses a whole log for one result with no place, so a change with no file points at the rule.
  const file = path || `${RUBRICS_FOLDER}/${rule.split("/")[0]}/release.yaml`;
  const uri = file.split("/").map(encodeURIComponent).join("/");
  return {
    ruleId: rule,
    level,
    // Braces mark placeholders in SARIF.
    message: { text: `${title}\n${message}`.replace(/[{}]/g, "$&$&") },
    locations: [{ physicalLocation: { artifactLocation: { uri }, region: { startLine: line } } }],
  };
}

export function sarifReport(annotations: readonly Annotation[]): object {
  const withRepairsLast = annotations.toSorted((a, b) => Number(!!a.repair) - Number(!!b.repair));
  const rules = [...new Map(withRepairsLast.map((each) => [each.rule, ruleOf(each)])).values()];
  return {
    $schema: "https://json.schemastore.org/sarif-2.1.0.json",
    version: "2.1.0",
    runs: [{ tool: { driver: { name: "Rubric Workbench", rules } }, results: annotations.map(resultOf) }],
  };
}
