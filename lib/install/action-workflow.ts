import { RUBRICS_FOLDER, repoFile } from "@/lib/base/files/layout";
import { readTextIfPresent } from "@/lib/base/files/read";
import { parseYaml } from "@/lib/base/files/yaml";
import { JUDGES_FILE, judgesFileSchema, parseJudges } from "@/lib/judges/judge-settings";
import { listReleasedRubrics, readLiveVersion } from "@/lib/rubrics/versions";

export const WORKFLOW_FILE = ".github/workflows/rubric.yml";
export const ACTION_FOLDER = ".github/actions/rubric";

/** The key variables of the judges in judges.yaml, and of a built-in judge if it is the default or a live version's. */
export function keyVariables(repo: string): string[] {
  const text = readTextIfPresent(repoFile(repo, RUBRICS_FOLDER, "judges.yaml"));
  const file = parseYaml(text ?? "", JUDGES_FILE, judgesFileSchema);
  const live = listReleasedRubrics(repo).flatMap((name) => {
    const version = readLiveVersion(repo, name)?.version;
    return [version?.judge?.name, version?.challenge?.judge.name];
  });
  const used = new Set([...Object.keys(file.judges), file.default, ...live]);
  const keys = parseJudges(text).judges.flatMap(({ name, apiKeyEnv }) => (used.has(name) && apiKeyEnv) || []);
  return [...new Set(keys)].sort();
}

export function wantsComment(workflow: string): boolean {
  return /^ +comment: true\r?$/m.test(workflow);
}

/** The workflow less what may differ without its being an edit: line ends, and the two lines of the comment setting. */
export function withoutSettings(workflow: string): string {
  return workflow
    .replaceAll("\r\n", "\n")
    .replace(/^( +comment): (true|false)$/m, "$1:")
    .replace(/^( +pull-requests): (write|none)$/m, "$1:");
}

const expression = (text: string) => `\${{ ${text} }}`;

const TWO_ENDS = expression("github.event_name == 'pull_request' && 2 || 0");

/** Whether the checkout has the commits between a pull request's two ends. */
export function fetchesHistory(workflow: string): boolean {
  return /^[^#\n]*\bfetch-depth: *["']?(0|\d{2,})\b/m.test(workflow);
}

export function workflowText(keys: readonly string[], comment: boolean, history: boolean): string {
  const [depth, whyThatDepth] = history
    ? ["0", "A rubric judges commit messages, so every commit is needed."]
    : [
        TWO_ENDS,
        "A pull request's test merge has its base as a parent. A merge group may be many commits from its base.",
      ];
  const cache = expression("runner.temp").concat("/rubric-cache");
  const variables = [
    `RUBRIC_CACHE_DIR: ${cache}`,
    ...keys.map((key) => `${key}: ${expression(`secrets.${key}`)}`),
  ];
  return `# Written by "rubric install action", which updates it for as long as you have not edited it.
# For a comment on each pull request, set comment to true and pull-requests to write. That does not count as an edit.
name: Rubrics

on:
  pull_request:
    # A change is judged with its title, so an edit runs the check again.
    types: [opened, synchronize, reopened, edited]
  merge_group:

permissions:
  contents: read
  pull-requests: ${comment ? "write" : "none"}

concurrency:
  group: rubrics-${expression("github.ref")}
  cancel-in-progress: true

jobs:
  rubrics:
    # An edit starts a run for a merged pull request too. Skip no open one: a skipped check counts as a pass.
    if: ${expression("github.event_name == 'merge_group' || github.event.pull_request.state == 'open'")}
    runs-on: ubuntu-latest
    timeout-minutes: 30
    outputs:
      safe: ${expression("steps.rubric.outputs.safe")}
      eligible: ${expression("steps.rubric.outputs.eligible")}
    steps:
      - uses: actions/checkout@v6
        with:
          # ${whyThatDepth}
          fetch-depth: ${depth}
          persist-credentials: false

      - name: Restore the embedded judge
        id: cache
        uses: actions/cache/restore@v5
        with:
          path: ${cache}
          key: rubric-${expression(`hashFiles('${ACTION_FOLDER}/runtime.json', '${JUDGES_FILE}')`)}

      # Set up here whatever your gates need: a linter, a coverage report.

      - name: Check the rubrics
        id: rubric
        uses: ./${ACTION_FOLDER}
        with:
          comment: ${comment}
        env:
${variables.map((line) => `          ${line}`).join("\n")}

      - name: Cache the embedded judge
        if: ${expression("!cancelled() && steps.rubric.outputs.cacheable == 'true' && steps.cache.outputs.cache-hit != 'true'")}
        uses: actions/cache/save@v5
        with:
          path: ${cache}
          key: ${expression("steps.cache.outputs.cache-primary-key")}

      - name: Upload the check log
        if: ${expression("!cancelled() && steps.rubric.outputs.log != ''")}
        uses: actions/upload-artifact@v6
        with:
          name: rubric-checks-${expression("github.run_attempt")}
          path: ${expression("steps.rubric.outputs.log")}
`;
}
