import "./environment";
import { execFileSync, spawn } from "node:child_process";
import {
  existsSync,
  mkdirSync,
  mkdtempSync,
  readFileSync,
  realpathSync,
  rmSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join, resolve } from "node:path";
import { stringify } from "yaml";

export const COMMAND = resolve("dist/rubric.js");

/** Runs a program to its end. `done.child` is there for a test that must kill it. */
export function start(program, args, options) {
  // Reading extra certificates is a third of a command's time, and the model is downloaded beforehand.
  const env = { ...process.env, NODE_EXTRA_CA_CERTS: undefined, ...options.env };
  const child = spawn(program, args, { ...options, env });
  const output = { stdout: "", stderr: "" };
  for (const name of ["stdout", "stderr"]) {
    child[name].setEncoding("utf8").on("data", (text) => {
      output[name] += text;
    });
  }
  child.stdin.on("error", () => undefined).end(options.input ?? "");
  const done = new Promise((finish) => {
    child.on("close", (code) => finish({ code, ...output, text: output.stdout + output.stderr }));
  });
  return Object.assign(done, { child, output });
}

/** A throw-away git repository, with a space in its path. */
export class Project {
  root = realpathSync(mkdtempSync(join(tmpdir(), "rubric test-")));
  env = {};

  constructor() {
    this.git("init", "-q", "-b", "main");
    this.git("config", "user.name", "Test User");
    this.git("config", "user.email", "test@example.com");
  }

  path(name) {
    return join(this.root, name);
  }

  git(...args) {
    return execFileSync("git", args, { cwd: this.root, encoding: "utf8", stdio: "pipe" }).trim();
  }

  write(files) {
    for (const [name, content] of Object.entries(files)) {
      mkdirSync(dirname(this.path(name)), { recursive: true });
      writeFileSync(this.path(name), content);
    }
  }

  read(name) {
    return readFileSync(this.path(name), "utf8");
  }

  has(name) {
    return existsSync(this.path(name));
  }

  lines(name) {
    return this.has(name)
      ? this.read(name)
          .split("\n")
          .filter(Boolean)
          .map((line) => JSON.parse(line))
      : [];
  }

  stage(files) {
    this.write(files);
    this.git("add", "--", ...Object.keys(files));
  }

  commit(message, files = {}) {
    if (Object.keys(files).length > 0) this.stage(files);
    this.git("commit", "-q", "--allow-empty", "-m", message);
    return this.git("rev-parse", "HEAD");
  }

  rubric(...args) {
    return start(process.execPath, [COMMAND, ...args], { cwd: this.root, env: this.env });
  }

  async json(...args) {
    const { code, stdout, stderr } = await this.rubric(...args, "--json");
    return { code, stderr, ...JSON.parse(stdout) };
  }

  writeJudge(settings) {
    this.write({ "rubrics/judges.yaml": stringify({ default: "scripted", judges: { scripted: settings } }) });
  }

  writeRubric(name, fields = {}) {
    const variants = [{ id: "first", statement: "The test asserts visible text." }];
    this.write({
      [`rubrics/${name}/rubric.yaml`]: stringify({
        subject: "test",
        repair: "Assert what a person sees.\n",
        variants,
        ...fields,
      }),
    });
  }

  /** Each case is `{ code, label, ... }`, in the tune split unless it says otherwise. */
  writeSet(name, cases) {
    const jsonl = (values) => values.map((value) => `${JSON.stringify(value)}\n`).join("");
    const filled = cases.map((each, index) => ({ id: `c${index}`, split: "tune", source: "file", ...each }));
    this.write({
      [`labeled-sets/${name}/cases.jsonl`]: jsonl(
        filled.map(({ id, split, code, state, origin }) => ({
          id,
          group: id,
          split,
          state: state ?? { code },
          origin: origin ?? { kind: "file" },
        })),
      ),
      [`labeled-sets/${name}/labels.jsonl`]: jsonl(
        filled
          .filter(({ label }) => label)
          .map(({ id, label, source, pinned }) => ({
            case: id,
            label,
            source,
            pinned,
            at: "2026-01-05T10:00:00.000Z",
          })),
      ),
    });
  }

  remove() {
    rmSync(this.root, { recursive: true, force: true, maxRetries: 3 });
  }
}

/** Cases that alternate between good and bad. */
export function mixedCases(count) {
  return Array.from({ length: count }, (_, index) =>
    index % 2 === 0
      ? { code: `assert_text "page ${index}"`, label: "pass" }
      : { code: `assert_current_path "/${index}"`, label: "fail" },
  );
}

export const goodTest = (name) =>
  `  test "${name}" do\n    visit cart_path\n    assert_text "Your cart"\n  end\n`;
export const thinTest = (name) =>
  `  test "${name}" do\n    visit cart_path\n    assert_current_path cart_path\n  end\n`;
export const testFile = (...tests) => `class CartTest < ApplicationSystemTestCase\n${tests.join("\n")}end\n`;
