import { appendFileSync, readFileSync } from "node:fs";
import { expect } from "vitest";
import { commitCatches, truthOf } from "./support/catches";
import { test } from "./support/fixtures";
import { COMMAND, start } from "./support/project";

const blocksOf = (page) => [...readFileSync(page, "utf8").matchAll(/^```(\w+)\n(.*?)^```/gms)];

/** What a reader would do where the page says GOOD_IDS and BAD_IDS. */
async function withIds(project, line) {
  const label = { GOOD_IDS: "pass", BAD_IDS: "fail" }[line.match(/\w+_IDS/)?.[0]];
  if (!label) return line;
  const { cases } = await project.json("cases", "errors", "--label", "none");
  const ids = cases.filter(({ state }) => truthOf(state.code) === label).map(({ id }) => id);
  return line.replace(/\w+_IDS/, ids.join(" "));
}

test("the tutorial's commands lead from a sentence to a bounced commit", async ({ project }) => {
  commitCatches(project, 90, 3);
  const shell = (line) =>
    start("/bin/sh", ["-c", `rubric() { "${process.execPath}" "${COMMAND}" "$@"; }; ${line}`], {
      cwd: project.root,
    });
  let last = { stdout: "", stderr: "", code: 0 };
  const refused = [];
  for (const [, language, text] of blocksOf("docs/tutorial.md")) {
    if (language === "yaml")
      appendFileSync(project.path("rubrics/errors/rubric.yaml"), text.replace(/^variants:\n/, ""));
    if (language === "ts") project.write({ "src/cart.ts": text });
    if (language === "text") expect(last.stdout + last.stderr).toContain(text);
    if (language !== "sh") continue;
    for (const line of text.trim().split("\n")) {
      if (line.startsWith("rubric open")) continue;
      last = await shell(await withIds(project, line));
      if (last.code !== 0) refused.push(line);
    }
  }
  expect(refused).toEqual(['git commit -m "Save the cart"']);
  expect(project.git("log", "-1", "--format=%s")).toContain("Save the cart");
  expect((await project.json("versions", "errors")).versions).toMatchObject([{ variant: "calls" }]);
});
