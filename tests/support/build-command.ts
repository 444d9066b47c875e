import { execFileSync } from "node:child_process";

/** Tests run the bundled command and its worker, so both must match the source. */
export default function buildCommand() {
  execFileSync(process.execPath, ["scripts/build-command.mjs"], { stdio: "inherit" });
  // Downloads the model once, so that no test has to.
  execFileSync(process.execPath, ["dist/rubric.js", "judges", "--test", "local"], {
    stdio: ["ignore", "ignore", "inherit"],
  });
}
