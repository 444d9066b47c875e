// `npm run bench [NAME...]`: each row beside its baseline, measured in the same run.
import { availableParallelism, cpus, loadavg } from "node:os";

const NAMES = ["runs", "check", "local-judge", "app", "growth", "refit", "worth", "queue", "template"];
const asked = process.argv.slice(2);
const unknown = asked.find((name) => !NAMES.includes(name));
if (unknown) {
  console.error(`There is no benchmark "${unknown}". Use any of: ${NAMES.join(", ")}.`);
  process.exit(2);
}

console.log(
  `${cpus()[0]?.model}, ${availableParallelism()} cores, load ${loadavg()[0].toFixed(1)}, Node ${process.version}\n`,
);
console.log("| Work | Measured | Baseline | Target | Met |\n|---|---|---|---|---|");
for (const name of asked.length > 0 ? asked : NAMES) {
  for await (const { work, measured, baseline = "", target = "", met } of (
    await import(`./${name}.mjs`)
  ).default()) {
    console.log(
      `| ${[work, measured, baseline, target, met === undefined ? "" : met ? "yes" : "no"].join(" | ")} |`,
    );
    if (met === false) process.exitCode = 1;
  }
}
