import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { jsonSchemas } from "./json-schemas";

test.for(Object.entries(jsonSchemas()))(
  "the published schema of %s is current (npm run schemas)",
  ([name, schema]) => {
    expect(JSON.parse(readFileSync(`schemas/${name}.schema.json`, "utf8"))).toEqual(schema);
  },
);
