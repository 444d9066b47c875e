import { gzipSync } from "node:zlib";
import { expect, test } from "vitest";
import { newServer } from "@/tests/support/fixtures";
import { endless } from "@/tests/support/loopback";
import { githubFetch } from "./github-fetch";

const packed = (text) => ({ headers: { "content-encoding": "gzip" }, body: gzipSync(text) });
const fetched = async (reply) => githubFetch((await newServer(() => reply)).url, {});

test("a packed reply is unpacked", async () => {
  expect(await (await fetched(packed('{"name":"é"}'))).json()).toEqual({ name: "é" });
});

test.for([
  ["endless", () => ({ body: endless() })],
  ["small only while packed", () => packed(Buffer.alloc(50_000_001))],
])("a reply that is %s is cut off", async ([, reply]) => {
  await expect(fetched(reply())).rejects.toThrow("limit of 50 MB");
});
