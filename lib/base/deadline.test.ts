import { once } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import { setFlagsFromString } from "node:v8";
import { runInNewContext } from "node:vm";
import { expect, onTestFinished, test, vi } from "vitest";
import { withDeadline } from "./deadline";

test("a deadline outlives garbage collection, inside another too", async () => {
  setFlagsFromString("--expose-gc");
  const collecting = setInterval(runInNewContext("gc"), 10);
  onTestFinished(() => clearInterval(collecting));
  const wasPast = await withDeadline(200, new AbortController().signal, async (outer) => {
    await withDeadline(1e9, outer.signal, ({ signal }) => once(signal, "abort"));
    return outer.isPast();
  });
  expect(wasPast).toBe(true);
});

test("progress renews the time", async () => {
  vi.useFakeTimers();
  onTestFinished(() => void vi.useRealTimers());
  await withDeadline(1000, undefined, async ({ renew, isPast }) => {
    vi.advanceTimersByTime(900);
    renew();
    vi.advanceTimersByTime(900);
    expect(isPast()).toBe(false);
    vi.advanceTimersByTime(100);
    expect(isPast()).toBe(true);
  });
});

test("a limit too long for a timer does not end at once", async () => {
  expect(await withDeadline(1e12, undefined, ({ isPast }) => sleep(5).then(isPast))).toBe(false);
});
