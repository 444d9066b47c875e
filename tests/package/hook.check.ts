import { execFileSync } from "node:child_process";
import { mkdtempSync, readdirSync, readFileSync, realpathSync, rmSync, statSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, beforeAll, expect, test } from "vitest";
import { newProject } from "../support/fixtures";
import { gitCommit } from "../support/hooks";
import { goodTest, start, testFile, thinTest } from "../support/project";

const prefix = realpathSync(mkdtempSync(join(tmpdir(), "rubric hook-")));
const installed = join(prefix, "lib/node_modules/rubric-workbench-hook");
const npm = (...args) =>
  execFileSync("npm", args, { encoding: "utf8", stdio: ["ignore", "pipe", "inherit"] });
const hookOnly = (project, ...args) => start(join(prefix, "bin/rubric"), args, { cwd: project.root });

beforeAll(() => {
  const [{ filename }] = JSON.parse(
    npm("run", "--silent", "pack:hook", "--", "--json", "--pack-destination", prefix),
  );
  npm(
    "install",
    "--global",
    "--offline",
    "--prefix",
    prefix,
    "--engine-strict",
    "--no-audit",
    "--no-fund",
    join(prefix, filename),
  );
});

afterAll(() => rmSync(prefix, { recursive: true, force: true }));

test("the hook's package is under 40 MB, with no dependency, install script or native code", () => {
  const files = readdirSync(installed, { recursive: true });
  const bytes = files.reduce((sum, name) => sum + statSync(join(installed, name)).size, 0);
  console.log(`${bytes} bytes installed`);
  expect(bytes).toBeLessThan(40e6);
  expect(files.filter((name) => /node_modules|\.(node|gyp)$/.test(name))).toEqual([]);
  const { scripts, dependencies } = JSON.parse(readFileSync(join(installed, "package.json"), "utf8"));
  expect([scripts, dependencies]).toEqual([undefined, undefined]);
});

test("two clones go through publish, review, a waiver, a dispute and a second version, one with the hook alone", async () => {
  const owner = newProject();
  const wording = {
    statement: "The test asserts visible text.",
    trueWhen: ["assert_text"],
    falseWhen: ["assert_current_path"],
  };
  owner.writeRubric("ui", { variants: [{ id: "first", ...wording }] });
  owner.writeSet(
    "ui",
    ["cart", "shop", "help"].flatMap((name) => [
      { code: goodTest(name), label: "pass" },
      { code: thinTest(name), label: "fail" },
    ]),
  );
  async function publish(variant) {
    await owner.rubric("run", "ui");
    expect(await owner.json("publish", "ui", "--variant", variant)).toMatchObject({ code: 0 });
    await owner.rubric("release", "ui", "--waivers", "allow");
    owner.git("add", "-A");
    owner.commit("Publish");
  }
  await publish("first");

  const teammate = newProject();
  teammate.git("config", "user.name", "Teammate");
  teammate.git("pull", "-q", owner.root, "main");
  expect(await hookOnly(teammate, "report", "ui")).toMatchObject({
    code: 2,
    stderr: expect.stringContaining("the full package"),
  });
  expect(await hookOnly(teammate, "install", "git")).toMatchObject({
    code: 0,
    text: expect.not.stringContaining("doctor"),
  });
  const ownHelper = (name) =>
    testFile(thinTest(name).replace("  end", '    have_section "Employees"\n  end'));
  teammate.stage({ "test/staff_test.rb": ownHelper("lists the staff") });
  const verdicts = ({ stdout }) => JSON.parse(stdout).results;
  const alone = verdicts(await hookOnly(teammate, "check", "--json"));
  rmSync(teammate.path(".rubric"), { recursive: true });
  expect(alone).toEqual(verdicts(await teammate.rubric("check", "--json")));
  expect(await gitCommit(teammate, "Test the staff page")).toMatchObject({
    code: 1,
    text: expect.stringContaining("Assert what a person sees"),
  });
  async function succeed(...args) {
    const { code, text, stdout } = await hookOnly(teammate, ...args, "--json");
    expect(code, text).toBe(0);
    return JSON.parse(stdout);
  }
  await succeed("disputes", "--withdraw", (await succeed("dispute", "--why", "I am not sure.")).case);
  await succeed("waive", "--why", "Our have_section checks a heading.");
  expect((await hookOnly(teammate, "disputes")).stderr).toContain("the full package");
  expect((await gitCommit(teammate, "Test the staff page")).code).toBe(0);

  owner.git("pull", "-q", teammate.root, "main");
  const [dispute] = (await owner.json("disputes")).disputes;
  expect(dispute).toMatchObject({ by: "Teammate", waived: true });
  await owner.rubric("disputes", "--confirm", dispute.case);
  await publish((await owner.json("disputes", "--adopt", dispute.case)).variant);
  expect(owner.git("show", "--", "rubrics/ui/README.md")).toMatch(/^\+ +true: .*have_section/m);

  teammate.git("pull", "-q", owner.root, "main");
  teammate.stage({ "test/team_test.rb": ownHelper("lists the team") });
  expect(await gitCommit(teammate, "Test the team page")).toMatchObject({
    code: 0,
    text: expect.stringContaining("ui v2"),
  });
  expect(await hookOnly(teammate, "verdicts")).toMatchObject({
    code: 0,
    text: expect.stringContaining("team_test.rb"),
  });
});
