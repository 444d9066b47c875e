import { execFileSync } from "node:child_process";
import downloadModel from "./download-model";

/** Tests run the bundled command and its worker, so both must match the source. */
export default function buildCommand() {
  execFileSync(process.execPath, ["scripts/build-command.mjs"], { stdio: "inherit" });
  downloadModel();
}
