import { isDeepStrictEqual } from "node:util";
import fc from "fast-check";
import { expect, it } from "vitest";
import { isSameData } from "../../src/model/collections.ts";

// Few keys and values, so that near twins are common.
const { data } = fc.letrec((again) => ({
  data: fc.oneof(
    { maxDepth: 2 },
    fc.constantFrom("", "0", 0, null),
    fc.array(again("data"), { maxLength: 2 }),
    fc.dictionary(fc.constantFrom("0", "length", "constructor"), again("data"), { maxKeys: 2, noNullPrototype: true }),
  ),
}));

it("compares plain data as Node does", () => {
  const agrees = fc.property(data, data, (left, right) => {
    expect(isSameData(left, right)).toBe(isDeepStrictEqual(left, right));
    expect(isSameData(left, structuredClone(left))).toBe(true);
  });
  fc.assert(agrees, { seed: 5, numRuns: 3000 });
});
