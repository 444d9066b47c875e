import { inTurns, ratioRow, timeNode } from "./support/measure.mjs";
import { testCode, workspace } from "./support/workspace.mjs";

/** A made-up module of about 2 KB, with one catch block. */
function moduleCode(index) {
  const steps = Array.from(
    { length: 40 },
    (_, step) => `    await fillIn("Field ${step}", "value ${index}-${step}");\n`,
  );
  return `export async function save${index}(): Promise<void> {\n  try {\n${steps.join("")}  } catch (error) {\n    report(error, ${index});\n  }\n}\n`;
}

const tenFiles = (extension, codeOf) =>
  Object.fromEntries(
    Array.from({ length: 10 }, (_, index) => [`test/new_${index}_test.${extension}`, codeOf(index)]),
  );

/** A live rubric on `subject`, with `files` staged. */
async function staged(subject, files, select) {
  const { rubric, git, write, remove, variants } = await workspace(30);
  write({
    "rubrics/big/rubric.yaml": JSON.stringify({
      subject,
      select,
      applies: { include: ["test/**"] },
      repair: "Fix it.",
      variants,
    }),
  });
  await rubric("run", "big");
  await rubric("publish", "big", "--variant", "v0", "--mode", "warn");
  git("add", ".");
  git("commit", "-qm", "Start");
  write(files);
  git("add", ".");
  return async (expected) => {
    remove(".rubric/check-cache.json");
    const result = await rubric("check", "--json");
    if (JSON.parse(result.stdout).results.filter(({ score }) => score !== null).length !== expected)
      throw new Error(result.stdout);
    return result;
  };
}

export default async function* () {
  const ten = tenFiles("rb", testCode);
  const [idle, whole, cut, nodes] = [
    await staged("test", { "README.md": "Hello" }),
    await staged("file", ten),
    await staged("test", ten),
    await staged("node", tenFiles("ts", moduleCode), "catch"),
  ];
  const times = await inTurns(15, {
    node: () => timeNode(["-e", "0"]),
    idle: () => idle(0),
    whole: () => whole(10),
    cut: () => cut(10),
    nodes: () => nodes(10),
  });
  const floor = ["`node -e 0`", times.node.seconds];
  yield ratioRow("`check`, nothing applies", times.idle.seconds, floor, 4);
  yield ratioRow("`check`, ten fresh files, instant judge", times.whole.seconds, floor, 8);
  yield ratioRow("The same, cut into Ruby tests", times.cut.seconds, floor, 8);
  yield ratioRow("Ten TypeScript files, cut into catch blocks", times.nodes.seconds, floor, 12);
}
