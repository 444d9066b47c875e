import clsx from "clsx";
import { type ReactNode, useState } from "react";
import { Badge } from "@/components/ui/badge";
import { Button, TextButton } from "@/components/ui/button";
import { Notice, Warnings } from "@/components/ui/notice";
import type { Label } from "@/lib/base/files/label-schema";
import { type PassRule, passes } from "@/lib/base/stats/verdict";
import { formatScore } from "@/lib/base/text/format";
import type { Question } from "@/lib/judges/question";
import { describeCause, describeGaps, describeTests, phrasePlace } from "@/lib/tuning/explain/describe";
import type { Explanation } from "@/lib/tuning/explain/explain";
import { findFix, type Phrase, tellingPhrases } from "@/lib/tuning/explain/phrases";
import { HeatMap } from "./heat-map";

const PHRASES_SHOWN = 5;

interface Props {
  found: Explanation;
  label: Label | null;
  rule: PassRule;
  onTry: (question: Question) => void;
}

function Tests({ found }: { found: Explanation }): ReactNode {
  return (
    <ul aria-label="Tests" className="flex flex-col gap-1.5">
      {describeTests(found).map(({ test, effect, seen }) => (
        <li key={test}>
          <div className={clsx("flex items-center gap-3", test === found.cause && "font-semibold")}>
            <span className="w-20 capitalize">{test}</span>
            <span aria-hidden className="h-1.5 flex-1 overflow-hidden rounded-full bg-line">
              <span className="block h-full bg-accent" style={{ width: `${effect * 100}%` }} />
            </span>
            <span className="font-mono">{formatScore(effect)}</span>
          </div>
          <p className="text-xs text-muted wrap-anywhere">{seen}</p>
        </li>
      ))}
    </ul>
  );
}

function PhraseRow({ phrase, rule, onTry }: { phrase: Phrase } & Pick<Props, "rule" | "onTry">): ReactNode {
  const { text, scoreWithout, question } = phrase;
  const isPass = passes(scoreWithout, rule);
  return (
    <li className="flex items-center gap-2 border-t py-1">
      <span className="min-w-0 flex-1 wrap-anywhere">
        {text} <span className="text-xs whitespace-nowrap text-muted">(in {phrasePlace(phrase)})</span>
      </span>
      <span className="font-mono">{formatScore(scoreWithout)}</span>
      <span className="flex w-14 justify-end">
        <Badge tone={isPass ? "good" : "bad"}>{isPass ? "passes" : "fails"}</Badge>
      </span>
      <Button aria-label={`Try without "${text}"`} onClick={() => onTry(question)}>
        Try without
      </Button>
    </li>
  );
}

export function ExplanationView({ found, label, rule, onTry }: Props): ReactNode {
  const [showsAll, setShowsAll] = useState(false);
  const telling = tellingPhrases(found.phrases);
  const shown = showsAll ? found.phrases : telling.slice(0, PHRASES_SHOWN);
  const fix = findFix(found, label, rule);
  return (
    <>
      <Notice>
        <p className="font-medium">{describeCause(found)}</p>
        {fix && (
          <p>
            Without "{fix.text}" the verdict is right.{" "}
            <TextButton onClick={() => onTry(fix.question)}>Try without these words</TextButton>
          </p>
        )}
      </Notice>
      <Warnings of={describeGaps(found)} />
      <Tests found={found} />

      <div>
        <h2 className="flex justify-between pb-1 text-xs font-medium text-muted">
          The score without each phrase
          <TextButton onClick={() => setShowsAll(!showsAll)}>
            {showsAll ? "Show the strongest" : `Show all ${found.phrases.length}`}
          </TextButton>
        </h2>
        <ol aria-label="Phrases">
          {shown.map((phrase) => (
            <PhraseRow
              key={`${phrase.part} ${phrase.line} ${phrase.start} ${phrase.words}`}
              phrase={phrase}
              rule={rule}
              onTry={onTry}
            />
          ))}
        </ol>
      </div>
      <HeatMap question={found.question} phrases={found.phrases} telling={telling} />
    </>
  );
}
