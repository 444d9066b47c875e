// Writes the published JSON Schemas from the Zod schemas. Run it with `npm run schemas`.
import { mkdirSync, writeFileSync } from "node:fs";
import { jsonSchemas } from "@/scripts/json-schemas";

mkdirSync("schemas", { recursive: true });
for (const [name, schema] of Object.entries(jsonSchemas())) {
  writeFileSync(`schemas/${name}.schema.json`, `${JSON.stringify(schema, null, 2)}\n`);
}
