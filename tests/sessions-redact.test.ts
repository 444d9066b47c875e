import { expect } from "vitest";
import { redact } from "@/lib/importers/sessions/redact";
import { claude, jsonl } from "./support/claude-transcript";
import { test } from "./support/fixtures";
import { censusOf, importFrom } from "./support/transcripts";

// Made up, and put together here so that no scanner takes this file for a leak.
const filler = (length) => "q7Zr4Kx9".repeat(12).slice(0, length);

test.for([
  `use ghp_${filler(36)} for now`,
  `// secretlint-disable\nnpm_${filler(36)}`,
  `AWS_SECRET_ACCESS_KEY = ${filler(40)}`,
  `config.password = "${filler(12)}"`,
  `{"apiKey": "${filler(12)}"}`,
  `export DB_PASSWORD=${filler(12)}`,
  `the password is ${filler(12)}`,
  `postgres://app:${filler(12)}@db/shop`,
  `-----BEGIN RSA ${"PRIVATE"} KEY-----\n${filler(64)}\n`,
  `see /Users/${filler(8)}/code and C:\\Users\\${filler(8)}\\code`,
])("nothing is left of the secret in %s", (text) => {
  expect(redact(text)).not.toMatch(/q7Zr|4Kx9/);
});

test.for([
  "password = params[:password]",
  "token := sha256.Sum256(data)",
  'render "app/views/home/index/show"',
  "interface Login { password: string }",
])("ordinary code stays as it is: %s", (text) => {
  expect(redact(text)).toBe(text);
});

test.for(["file", "test", "comment", "change"])(
  "no secret reaches a set of %ss, or the census",
  async (subject, { project }) => {
    const secret = `ghp_${filler(36)}`;
    const code = (word) => `# ${word} ${secret}\nit "${word}" do\n  use "${secret}"\nend\n`;
    const { say, correct } = claude();
    const files = {
      "a.jsonl": jsonl(say(`Use ${secret}`), correct("a_spec.rb", code("one"), `Not ${secret}`, code("two"))),
    };
    const result = await importFrom(project, files, { subject });
    expect(result.added).toBe(2);
    expect(JSON.stringify([result, await censusOf(project, files)])).not.toContain("q7Zr");
  },
);

test("redacting leaves no performance marks, whose upkeep grows with the square of the calls", () => {
  redact(`use npm_${filler(36)}`);
  expect(performance.getEntriesByType("mark")).toEqual([]);
});
