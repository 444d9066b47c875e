import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { withDeadline } from "@/lib/base/deadline";
import { newProxy } from "@/tests/support/proxy";
import { proxyFor } from "./proxy";
import { post } from "./request";

beforeEach(() => {
  for (const name of Object.keys(process.env)) if (/_proxy$/i.test(name)) vi.stubEnv(name, "");
});
afterEach(() => vi.unstubAllEnvs());

const send = (url, milliseconds = 60_000) =>
  withDeadline(milliseconds, undefined, ({ signal }) => post(url, { body: "{}", signal }, 1000));

test.for([
  ["https://judge.test", "", "HTTPS_PROXY"],
  ["http://judge.test", "", "HTTP_PROXY"],
  ["https://judge.test", "other.test, judge.test", undefined],
  ["https://gpu.office.test", ".office.test", undefined],
  ["https://judge.test", "judge.test:8443", "HTTPS_PROXY"],
  ["https://judge.test", "*", undefined],
  ["http://127.0.0.1:11434", "", undefined],
  ["http://localhost:8080", "", undefined],
  ["https://[::1]", "", undefined],
])("%s with NO_PROXY=%j goes by %s", async ([url, exempt, variable]) => {
  vi.stubEnv("HTTPS_PROXY", "http://proxy.test");
  vi.stubEnv("HTTP_PROXY", "http://proxy.test");
  vi.stubEnv("NO_PROXY", exempt);
  expect((await proxyFor(new URL(url), new AbortController().signal))?.variable.toUpperCase()).toBe(variable);
});

test.for(["http", "https"])("a proxy's refusal of %s is not taken for the server's", async (scheme) => {
  const proxy = await newProxy({ password: "right" });
  vi.stubEnv(`${scheme.toUpperCase()}_PROXY`, `me:wrong@${proxy.host}`);
  await expect(send(`${scheme}://judge.test`)).rejects.toThrow(/^the proxy in \w+ answered HTTP 407$/);
});

test("a proxy that hangs is left at the deadline, with no connection open", async () => {
  const proxy = await newProxy({ hangs: true });
  vi.stubEnv("HTTPS_PROXY", proxy.host);
  await expect(send("https://judge.test", 500)).rejects.toThrow("no answer for 0.5 s");
  await expect.poll(() => proxy.open.size, { timeout: 60_000 }).toBe(0);
});

test("an address of another kind is refused without being shown", async () => {
  vi.stubEnv("HTTPS_PROXY", "socks5://me:secret@proxy.test");
  await expect(send("https://judge.test")).rejects.toThrow(/^\w+ must be an address such as [^@]+$/);
});
