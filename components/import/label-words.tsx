import type { ReactNode } from "react";
import { Field, Select } from "@/components/ui/fields";
import type { Label } from "@/lib/base/files/label-schema";
import type { FileOutline } from "@/lib/importers/files/read-table";

type Said = Record<string, Label | null>;

const MEANINGS = [
  ["pass", "good"],
  ["fail", "bad"],
  ["none", "no label"],
] as const;

interface Props {
  found: FileOutline["words"][string];
  said: Said;
  onChange: (said: Said) => void;
}

export function LabelWords({ found, said, onChange }: Props): ReactNode {
  function say(word: string, choice: string): void {
    const label = choice === "pass" || choice === "fail" ? choice : null;
    const other = found.length === 2 && label ? found.find((each) => each.word !== word)?.word : undefined;
    // Of two words, the other is the opposite until it is said not to be.
    onChange({ ...(other && { [other]: label === "pass" ? "fail" : "pass" }), ...said, [word]: label });
  }
  if (found.length === 0) return null;
  return (
    <fieldset className="min-w-0">
      <legend className="text-muted">What its labels mean</legend>
      <div className="mt-2 grid grid-cols-2 gap-x-3 gap-y-2 wrap-anywhere">
        {found.map(({ word, meaning }) => {
          const value = Object.hasOwn(said, word) ? (said[word] ?? "none") : (meaning ?? "");
          return (
            <Field key={word} label={`“${word.slice(0, 40)}” means`}>
              <Select
                required
                value={value}
                options={value ? MEANINGS : [["", "Choose…"], ...MEANINGS]}
                onChange={(choice) => say(word, choice)}
              />
            </Field>
          );
        })}
      </div>
    </fieldset>
  );
}
