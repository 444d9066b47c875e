import { readFileSync, statSync, writeFileSync } from "node:fs";
import { afterEach, expect, vi } from "vitest";
import { openEncoderCache } from "@/db/encoder-cache";
import { WorkerPool } from "@/lib/judges/local/method-1/worker-pool";
import { openJudge } from "@/lib/judges/open-judge";
import { test } from "./support/fixtures";

const FILE = ".rubric/matcher.db";
const STATE = { code: 'visit cart_path\nassert_text "Your cart"' };
const asking = (trueWhen, state = STATE) => ({
  state,
  questions: [{ statement: "It is so.", trueWhen, falseWhen: [] }],
});
afterEach(() => vi.restoreAllMocks());

function withStore(project, work, mostBytes) {
  const store = openEncoderCache(project.root, mostBytes);
  const result = work(store);
  store.close();
  return result;
}

test("a command leaves its lines for the next process, which encodes only the edit and scores the same", async ({
  project,
}) => {
  project.write({
    "rubrics/ui/rubric.yaml": JSON.stringify({
      subject: "test",
      repair: "Fix it.",
      variants: [{ id: "a", statement: "It is so.", trueWhen: ["assert_text"] }],
    }),
    "labeled-sets/ui/cases.jsonl": `${JSON.stringify({ id: "c", state: STATE })}\n`,
  });
  expect(await project.json("run", "ui", "--judge", "local")).toMatchObject({ scored: 1 });

  const encode = vi.spyOn(WorkerPool.prototype, "encode");
  const encoded = () => encode.mock.calls.splice(0).flatMap(([texts]) => texts);
  const plain = await openJudge(project.root, "local");
  const store = openEncoderCache(project.root);
  const edited = asking(["assert_text", "a heading"]);
  const reply = await plain.withCache(store).judge.ask(edited);
  store.close();
  expect(encoded()).toEqual(["a heading"]);

  // The judge of a check takes nothing from the store, not even by way of memory.
  expect(await plain.ask(edited)).toEqual(reply);
  expect(encoded()).toEqual(["assert_text", "a heading", ...STATE.code.split("\n")]);
});

test("cancelling a request does not fail another that shares its lines", async ({ project }) => {
  const judge = await openJudge(project.root, "local");
  const request = asking(["a total"], { code: "expect(order.total).to eq 3" });
  const canceller = new AbortController();
  const { encode } = WorkerPool.prototype;
  let calls = 0;
  vi.spyOn(WorkerPool.prototype, "encode").mockImplementation(function (...args) {
    const result = encode.apply(this, args);
    if (++calls === 2) canceller.abort();
    return result;
  });
  expect(await Promise.allSettled([judge.ask(request, canceller.signal), judge.ask(request)])).toMatchObject([
    { status: "rejected" },
    { value: { answers: [{ score: expect.any(Number) }] } },
  ]);
});

test("a changed byte is a miss, and a ruined file is started again", ({ project }) => {
  const write = () => withStore(project, (store) => store.write("key", Buffer.from("some vectors")));
  const read = () => withStore(project, (store) => store.read("key")?.toString());
  write();
  expect(read()).toBe("some vectors");

  const bytes = readFileSync(project.path(FILE));
  bytes[bytes.indexOf("some vectors")] ^= 1;
  writeFileSync(project.path(FILE), bytes);
  expect(read()).toBeUndefined();

  project.write({ [FILE]: "not a database".repeat(100) });
  expect(read()).toBeUndefined();
  write();
  expect(read()).toBe("some vectors");
});

test("past its bound it forgets the oldest", ({ project }) => {
  const fill = (store) => {
    for (let index = 0; index < 2000; index++) store.write(`k${index}`, new Uint8Array(4000));
  };
  withStore(project, fill, 1_000_000);
  expect(withStore(project, (store) => [store.has("k0"), store.has("k1999")])).toEqual([false, true]);
  expect(statSync(project.path(FILE)).size).toBeLessThan(4_000_000);
});
