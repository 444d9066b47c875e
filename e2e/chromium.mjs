import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

/** CHROMIUM_PATH, else a Chromium on PATH, else Playwright's own. The headless shell takes a third less time. */
const executablePath =
  process.env.CHROMIUM_PATH ??
  ["chromium-headless-shell", "chromium", "chromium-browser", "google-chrome"]
    .flatMap((name) => (process.env.PATH ?? "").split(delimiter).map((folder) => join(folder, name)))
    .find((path) => existsSync(path));

export const launchOptions = {
  executablePath,
  args: ["--disable-background-networking", "--disable-quic", "--disable-gpu"],
};
