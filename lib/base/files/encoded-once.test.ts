import fc from "fast-check";
import { expect, test } from "vitest";
import { encodeOnce, jsonPieces } from "./encoded-once";
import { hashOf } from "./hash";

test("encoding once changes neither a hash nor a written byte", () => {
  const text = fc.string({ unit: "binary" });
  fc.assert(
    fc.property(fc.dictionary(text, text), fc.jsonValue(), (state, other) => {
      const kept = encodeOnce({ ...state });
      expect(hashOf(kept)).toBe(hashOf(state));
      expect(Buffer.concat(jsonPieces({ other, state: kept, absent: undefined })).toString()).toBe(
        JSON.stringify({ other, state }),
      );
    }),
    { seed: 1 },
  );
});
