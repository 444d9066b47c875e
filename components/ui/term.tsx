import type { ReactNode } from "react";
import { GLOSSARY } from "./glossary";

/** A word of the glossary, which explains itself when it is pointed at. */
export function Term({ of }: { of: keyof typeof GLOSSARY }): ReactNode {
  return (
    <abbr title={GLOSSARY[of]} className="cursor-help underline decoration-dotted underline-offset-2">
      {of}
    </abbr>
  );
}
