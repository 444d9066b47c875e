import { inTurns, ratioRow, timeNode } from "./support/measure.mjs";
import { testCode, workspace } from "./support/workspace.mjs";

/** A live rubric on `subject`, with `files` staged. */
async function staged(subject, files) {
  const { rubric, git, write, remove, variants } = await workspace(30);
  write({
    "rubrics/big/rubric.yaml": JSON.stringify({
      subject,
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
  const ten = Object.fromEntries(
    Array.from({ length: 10 }, (_, index) => [`test/new_${index}_test.rb`, testCode(index)]),
  );
  const [idle, whole, cut] = [
    await staged("test", { "README.md": "Hello" }),
    await staged("file", ten),
    await staged("test", ten),
  ];
  const times = await inTurns(15, {
    node: () => timeNode(["-e", "0"]),
    idle: () => idle(0),
    whole: () => whole(10),
    cut: () => cut(10),
  });
  const floor = ["`node -e 0`", times.node.seconds];
  yield ratioRow("`check`, nothing applies", times.idle.seconds, floor, 4);
  yield ratioRow("`check`, ten fresh files, instant judge", times.whole.seconds, floor, 8);
  yield ratioRow("The same, cut into Ruby tests", times.cut.seconds, floor, 8);
}
