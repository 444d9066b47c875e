import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { chromium } from "@playwright/test";
import { launchOptions } from "../../e2e/chromium.mjs";
import { COMMAND, ENV } from "./measure.mjs";

/** Serves a repository with the real command, and gives `work` a browser page on it. */
export async function withApp(root, work) {
  const server = spawn(process.execPath, [COMMAND, "open", "--port", "0", "--no-browser", "--json"], {
    cwd: root,
    env: ENV,
    stdio: ["ignore", "pipe", "ignore"],
  });
  const browser = await chromium.launch(launchOptions);
  try {
    const { url } = JSON.parse(await once(server.stdout, "data"));
    const page = await browser.newPage({ baseURL: url, viewport: { width: 1280, height: 800 } });
    // Linux only: elsewhere the server's memory is not measured.
    const megabytes = () =>
      process.platform === "linux"
        ? /VmHWM:\s+(\d+)/.exec(readFileSync(`/proc/${server.pid}/status`, "utf8"))[1] / 1024
        : Number.NaN;
    return await work({ page, url, megabytes });
  } finally {
    await browser.close();
    server.kill();
  }
}

/** From asking for a page until the element that makes it usable is there. */
export async function timeLoad(page, path, selector) {
  await page.goto("about:blank");
  await page.goto(path, { waitUntil: "commit" });
  const shownAt = await page.waitForFunction(
    (wanted) => document.querySelector(wanted) && performance.now(),
    selector,
  );
  return (await shownAt.jsonValue()) / 1000;
}

export const CALIBRATE = ["/rubrics/big", ".good-bars path"];
