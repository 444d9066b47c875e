import { expect, test } from "vitest";
import { destinationOf } from "./approvals";

test.for([
  [null, undefined, null],
  ["http://127.0.0.1:8000/v1", undefined, null],
  ["http://[::1]:8000", undefined, null],
  ["http://localhost:8000", "KEY", { origin: "http://localhost:8000", variable: "KEY" }],
  [
    "https://127.0.0.1.example.com/v1",
    undefined,
    { origin: "https://127.0.0.1.example.com", variable: null },
  ],
])("a judge at %s with the key %s needs approval for %j", ([url, apiKeyEnv, destination]) => {
  expect(destinationOf({ url, apiKeyEnv })).toEqual(destination);
});
