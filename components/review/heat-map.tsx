import { Fragment, type ReactNode } from "react";
import { formatScore } from "@/lib/base/text/format";
import type { Question } from "@/lib/judges/question";
import { formatMove, PART_NAMES } from "@/lib/tuning/explain/describe";
import { testedLines, wordsOf } from "@/lib/tuning/explain/omissions";
import { covers, type Phrase } from "@/lib/tuning/explain/phrases";

/** Slight moves stay pale even when they are the largest. */
const LEAST_SCALE = 0.2;

interface Props {
  question: Question;
  phrases: readonly Phrase[];
  /** Strongest first. */
  telling: readonly Phrase[];
}

function Word({ word, phrase, scale }: { word: string; phrase?: Phrase; scale: number }): ReactNode {
  if (!phrase) return word;
  const heat = Math.min(1, Math.abs(phrase.move) / scale);
  return (
    <mark
      title={`Without "${phrase.text}": ${formatScore(phrase.scoreWithout)}`}
      className="rounded-xs text-ink underline decoration-warn underline-offset-3"
      style={{
        background: `color-mix(in srgb, var(--color-warn) ${Math.round(heat * 35)}%, transparent)`,
        textDecorationStyle: phrase.move > 0 ? "solid" : "dotted",
        textDecorationThickness: 1 + Math.round(heat * 2),
      }}
    >
      {word}
    </mark>
  );
}

/** Each word is as hot as the strongest phrase that needs it. */
export function HeatMap({ question, phrases, telling }: Props): ReactNode {
  const scale = Math.max(LEAST_SCALE, ...telling.map(({ move }) => Math.abs(move)));
  const parts = testedLines(question).filter(([, lines]) => lines.length > 0);
  return (
    <figure aria-label="Heat map" className="flex flex-col gap-2 rounded-md border bg-surface p-2.5">
      {parts.map(([part, lines]) => (
        <div key={part}>
          <p className="text-xs font-medium text-muted">{PART_NAMES[part]}</p>
          <ul>
            {[...lines.entries()].map(([line, text]) => {
              const whole = phrases.find(
                (each) => each.isWholeLine && each.part === part && each.line === line,
              );
              return (
                <li key={line} className="flex items-baseline justify-between gap-3 leading-6">
                  <span className="min-w-0 wrap-anywhere">
                    {[...wordsOf(text).entries()].map(([start, word]) => (
                      <Fragment key={start}>
                        <Word
                          word={word}
                          phrase={telling.find((each) => covers(each, { part, line, start, words: 1 }))}
                          scale={scale}
                        />{" "}
                      </Fragment>
                    ))}
                  </span>
                  {whole && (
                    <span className="font-mono text-xs text-muted">
                      {whole.move ? formatMove(whole.move) : 0}
                    </span>
                  )}
                </li>
              );
            })}
          </ul>
        </div>
      ))}
      <figcaption className="text-xs text-muted">
        Without a word, the score rises (solid underline) or falls (dotted). The figure is the move without
        the whole line.
      </figcaption>
    </figure>
  );
}
