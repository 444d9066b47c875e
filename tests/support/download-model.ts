import { execFileSync } from "node:child_process";

/** Once, before the tests, so that none of them needs the network. */
export default function downloadModel() {
  execFileSync(process.execPath, ["dist/rubric.js", "judges", "--test", "local"], {
    stdio: ["ignore", "ignore", "inherit"],
  });
}
