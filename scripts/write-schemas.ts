// Writes the published JSON Schemas and the reference page. Run it with `npm run schemas`.

import { mkdirSync, writeFileSync } from "node:fs";
import { jsonSchemas } from "@/scripts/json-schemas";
import { REFERENCE_FILE, referencePage } from "@/scripts/reference-page";

mkdirSync("schemas", { recursive: true });
for (const [name, schema] of Object.entries(jsonSchemas())) {
  writeFileSync(`schemas/${name}.schema.json`, `${JSON.stringify(schema, null, 2)}\n`);
}
writeFileSync(REFERENCE_FILE, referencePage());
