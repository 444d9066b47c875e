import { RubricError } from "@/lib/base/errors";
import { didYouMean } from "@/lib/base/text/did-you-mean";
import type { Side } from "../compared-wordings";

export function findSide(sides: readonly Side[], id: string): Side {
  const side = sides.find((each) => each.id === id);
  if (side) return side;
  throw new RubricError(
    "not-found",
    `There is no variant "${id}". ${didYouMean(
      id,
      sides.map((each) => each.id),
    )}`,
  );
}
