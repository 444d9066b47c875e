import { CALIBRATE, timeLoad, withApp } from "./support/browser.mjs";
import { duration } from "./support/measure.mjs";
import { testCode, workspace } from "./support/workspace.mjs";

const SCREENS = [
  CALIBRATE,
  ["/sets/big/cases", "tbody button"],
  ["/rubrics/big/review", "[aria-label=Code]"],
  ["/rubrics/big/figures", "table"],
];

async function measure(size) {
  const { root, rubric, git, write } = await workspace(size);
  const fileOf = (file) => Array.from({ length: 10 }, (_, index) => testCode(file * 10 + index)).join("\n");
  write(
    Object.fromEntries(
      Array.from({ length: size / 10 }, (_, file) => [`test/file_${file}_test.rb`, fileOf(file)]),
    ),
  );
  git("add", "test");
  git("commit", "-qm", "Tests");
  return {
    "`import specs`": await rubric("import", "specs", "--set", "imported", "--glob", "test/**"),
    "`run`": await rubric("run", "big"),
    "`report --show all`": await rubric("report", "big", "--show", "all"),
    "Calibrate, Cases, Review and Figures": await withApp(root, async ({ page, megabytes }) => {
      let seconds = 0;
      for (const screen of SCREENS) seconds += await timeLoad(page, ...screen);
      return { seconds, megabytes: megabytes() };
    }),
  };
}

export default async function* () {
  const [usual, large] = [await measure(1000), await measure(10_000)];
  const describe = ({ seconds, megabytes }) => `${duration(seconds)}, ${megabytes.toFixed(0)} MB`;
  for (const [work, result] of Object.entries(large)) {
    const met = !(result.seconds > 10 * usual[work].seconds || result.megabytes > 10 * usual[work].megabytes);
    yield {
      work: `${work}, 10,000 cases`,
      measured: describe(result),
      baseline: `1,000 cases: ${describe(usual[work])}`,
      target: "10x",
      met,
    };
  }
}
