import { RubricError } from "@/lib/base/errors";
import { didYouMean } from "@/lib/base/text/did-you-mean";
import type { ComparedWording } from "../compared-wordings";

export function findComparedWording(wordings: readonly ComparedWording[], id: string): ComparedWording {
  const wording = wordings.find((each) => each.id === id);
  if (wording) return wording;
  throw new RubricError(
    "not-found",
    `There is no variant "${id}". ${didYouMean(
      id,
      wordings.map((each) => each.id),
    )}`,
  );
}
