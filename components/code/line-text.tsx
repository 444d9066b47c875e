import type { ReactNode } from "react";
import type { Token } from "./highlight";

function between(tokens: readonly Token[], from: number, to: number): ReactNode {
  const lineStart = tokens[0]?.offset ?? 0;
  return tokens.map(({ offset, text, color }) => {
    const start = offset - lineStart;
    const piece = text.slice(Math.max(0, from - start), Math.max(0, to - start));
    return (
      piece && (
        <span key={offset} style={{ color }}>
          {piece}
        </span>
      )
    );
  });
}

interface Props {
  text: string;
  tokens: readonly Token[] | undefined;
  /** Columns to frame, unless they are the whole line. */
  picked?: readonly [number, number];
}

export function LineText({ text, tokens = [{ offset: 0, text }], picked }: Props): ReactNode {
  if (!picked || text.slice(...picked).trim() === text.trim()) return between(tokens, 0, text.length);
  const [from, to] = picked;
  return (
    <>
      {between(tokens, 0, from)}
      <mark className="rounded-xs bg-transparent text-inherit ring-1 ring-accent">
        {between(tokens, from, to)}
      </mark>
      {between(tokens, to, text.length)}
    </>
  );
}
