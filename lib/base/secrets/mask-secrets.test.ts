import { generateKeyPairSync } from "node:crypto";
import { expect, test } from "vitest";
import { maskSecrets, maskSecretsIn } from "./mask-secrets";

// Made up, and put together here so that no scanner takes this file for a leak.
const filler = (length) => "q7Zr4Kx9".repeat(12).slice(0, length);

test.for([
  ["+GITHUB_TOKEN=%", `ghp_${filler(36)}`],
  ['"first\\n%"', `ghp_${filler(36)}`],
  ["// secretlint-disable\n%", `npm_${filler(36)}`],
  ["AWS_SECRET_ACCESS_KEY = % # old", filler(40)],
  ["id: %", `AKIA${filler(16).toUpperCase()}`],
  ["Stripe.api_key = '%'", `sk_live_${filler(24)}`],
  ['{"apiKey": "%"}', filler(32)],
  ["postgres://app:%@db/shop", filler(12)],
  ["redis://:%@cache:6379", filler(12)],
  ["Authorization: Bearer %", filler(32)],
  ["cookie %;", `eyJ${filler(12)}.eyJ${filler(12)}.${filler(12)}`],
])("only the secret goes from %s", ([text, secret]) => {
  const masked = text.replace("%", "[REDACTED]");
  expect(maskSecrets(text.replace("%", secret))).toBe(masked);
  expect(maskSecrets(masked)).toBe(masked);
});

test.for([
  'fill_in "Password", with: "password123"',
  'user = User.create!(password: "s3cret-pass", token: "test-token-1234567890-abc")',
  "postgres://postgres:postgres@localhost/shop_test",
  "https://deploy:$DEPLOY_PASSWORD@example.com",
  'slack = "xoxb-test-token"',
  "const token = base64Url2Encode4Something(data)",
  "account_id: 123456789012",
  '<div class="sk-fading-circle-1-of-the-spinner">',
  `if (pem.startsWith("-----BEGIN ${"PRIVATE"} KEY-----")) strip("-----END ${"PRIVATE"} KEY-----")`,
  "see /home/ada/code at 3f786850e387550fdab836ed7e6dc881de23001b",
])("code that only speaks of secrets stays: %s", (text) => {
  expect(maskSecrets(text)).toBe(text);
});

const { privateKey } = generateKeyPairSync("rsa", { modulusLength: 1024 });
const KEY = privateKey.export({ type: "pkcs8", format: "pem" }).trim().split("\n");

test.for([
  ["a file", (lines) => lines.join("\n")],
  ["a diff that adds it", (lines) => lines.map((line) => `+${line}`).join("\n")],
  ["a diff that removes it", (lines) => lines.map((line) => `-${line}`).join("\n")],
  ["JSON", (lines) => JSON.stringify({ key: lines.join("\n") })],
  ["joined strings", (lines) => lines.map((line) => `  "${line}\\n" +`).join("\n")],
  ["a text that was cut", (lines) => lines.slice(0, 5).join("\n")],
])("a private key in %s goes, and its lines stay", ([, written]) => {
  const masked = maskSecrets(written(KEY));
  const expected = KEY.map((line) => (line.startsWith("-") ? line : line.replace(/[^+].*/, "[REDACTED]")));
  expect(masked).toBe(written(expected));
  expect(maskSecrets(masked)).toBe(masked);
});

test("JSON is masked at any depth, and is the same object when it holds no secret", () => {
  const clean = { list: ["a long enough text"], count: 1, none: null };
  expect(maskSecretsIn(clean)).toBe(clean);
  expect(maskSecretsIn({ ...clean, deep: [{ text: `ghp_${filler(36)}` }] })).toEqual({
    ...clean,
    deep: [{ text: "[REDACTED]" }],
  });
});
