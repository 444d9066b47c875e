import fc from "fast-check";
import { expect, test } from "vitest";
import { fitState } from "../fit-state";
import { stateLength } from "../state";
import { fitWithContext } from "./fit-context";

test("context never takes room from its subject, and all of it fits", () => {
  const text = fc.string({ maxLength: 400, size: "max" });
  fc.assert(
    fc.property(text, text, text, fc.integer({ min: 10, max: 900 }), (code, file, definitions, room) => {
      const subject = { path: "a.rb", code };
      const { state } = fitWithContext(subject, { file, definitions }, ["definitions", "file"], room);
      expect(state).toMatchObject(fitState(subject, room).state);
      expect(stateLength(state)).toBeLessThanOrEqual(room);
    }),
    { seed: 1 },
  );
});
