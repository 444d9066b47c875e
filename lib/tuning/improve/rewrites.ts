import { setTimeout as sleep } from "node:timers/promises";
import * as z from "zod";
import { RubricError, toRubricError } from "@/lib/base/errors";
import { capabilitiesOf } from "@/lib/judges/capabilities";
import { chatServer } from "@/lib/judges/chat-server";
import { isJudgeError } from "@/lib/judges/judge-error";
import { JUDGES_FILE, pickJudge, readJudges } from "@/lib/judges/judge-settings";
import type { Question } from "@/lib/judges/question";
import { apiKeyOf, parseBody } from "@/lib/judges/remote";
import { fitState } from "@/lib/subjects/fit-state";
import type { HardCase } from "../conventions/hardness";
import { describeEdit, type Edit } from "./edit";
import type { Rejected } from "./search-log";

const EDITS_ASKED = 4;
const LINE_CHARS = 200;
const CASES_A_CLASS = 2;
const REJECTIONS_SHOWN = 20;

export interface Brief {
  question: Question;
  passWhen: boolean;
  hardest: readonly HardCase[];
  rejected: readonly Rejected[];
  editWords: number;
}

/** Resolves to no edits when the reply holds none that fit the wording. */
export type Rewriter = (brief: Brief, signal?: AbortSignal) => Promise<Edit[]>;

const replySchema = z.object({ choices: z.array(z.object({ message: z.object({ content: z.string() }) })) });
const offerSchema = z.object({
  side: z.enum(["statement", "trueWhen", "falseWhen"]),
  from: z.string().trim().nullish(),
  to: z.string().trim().min(1).max(1000),
});

function promptOf({ question, passWhen, hardest, rejected, editWords }: Brief, room: number): string {
  const shown = (["pass", "fail"] as const).flatMap((label) =>
    hardest.filter((each) => each.label === label).slice(0, CASES_A_CLASS),
  );
  const caseText = ({ label, state, score }: HardCase) =>
    `The statement is ${(label === "pass") === passWhen} of this case, which scored ${score}:\n${JSON.stringify(fitState(state, room / (4 * CASES_A_CLASS)).state)}`;
  const isRewrite = ({ edit }: Rejected) => Number(edit.kind === "rewrite");
  const refusals = rejected
    .toSorted((a, b) => isRewrite(a) - isRewrite(b))
    .slice(-REJECTIONS_SHOWN)
    .map(({ edit, reason }) => `- ${describeEdit(edit)}: ${reason}`);
  return [
    "A judge reads code and gives the probability that a statement is true. This is its wording:",
    JSON.stringify(question, null, 1),
    ...shown.map(caseText),
    ...(refusals.length > 0
      ? [`These edits were rejected. Offer nothing like them:\n${refusals.join("\n")}`]
      : []),
    `Offer up to ${EDITS_ASKED} separate edits that would help it with cases like these. Each adds or rewords one line, with at most ${editWords} new words. State a general rule, and never quote a case.`,
    'Answer with JSON alone: {"edits": [{"side": "trueWhen" or "falseWhen" or "statement", "from": the line of the wording to replace or null, "to": the new line, as a short sentence}]}',
  ].join("\n\n");
}

/** Left to itself, a small model seldom gives valid JSON, or names a line that the wording has. */
function formatOf({ trueWhen, falseWhen }: Question): object {
  const offer = (side: string, lines: string[]) =>
    z.object({ side: z.literal(side), from: z.literal([null, ...lines]), to: z.string().max(LINE_CHARS) });
  const offers = z.union([
    offer("trueWhen", trueWhen),
    offer("falseWhen", falseWhen),
    offer("statement", []),
  ]);
  const schema = z.toJSONSchema(z.object({ edits: z.array(offers).min(1).max(EDITS_ASKED) }));
  return { type: "json_schema", json_schema: { name: "edits", schema } };
}

function editsIn(text: string, question: Question, source: string): Edit[] {
  // Models wrap JSON in fences and sentences.
  const offers = ["[]", "{}"].flatMap(([open = "", close = ""]) =>
    parseBody(text.slice(text.indexOf(open), text.lastIndexOf(close) + 1)),
  );
  return offers
    .flatMap((offer) => offerSchema.safeParse(offer).data ?? [])
    .flatMap(({ side, from: named, to }): Edit | [] => {
      const from = side === "statement" ? question.statement : named || null;
      if (side !== "statement" && from !== null && !question[side].includes(from)) return [];
      return { kind: "rewrite", side, from, to: to.replace(/\s+/g, " "), source };
    })
    .slice(0, EDITS_ASKED);
}

/** A chat model that proposes edits. It is named as a `logprobs` judge, which is an OpenAI-compatible server. */
export function openRewriter(repo: string, name: string): Rewriter {
  const settings = pickJudge(readJudges(repo), name);
  if (!capabilitiesOf(settings).canWrite) {
    throw new RubricError(
      "input",
      `Judge "${name}" cannot write. For rewrites, name a judge of kind logprobs in ${JUDGES_FILE}.`,
    );
  }
  try {
    apiKeyOf(settings);
  } catch (error) {
    throw new RubricError("input", toRubricError(error).message);
  }
  const server = chatServer(settings);
  let takesFormat = true;
  return async (brief, signal) => {
    const messages = [{ role: "user", content: promptOf(brief, settings.maxStateChars) }];
    const fields = { messages, max_tokens: 500, temperature: 0.7 };
    const ask = () =>
      server.complete(
        { ...fields, ...(takesFormat && { response_format: formatOf(brief.question) }) },
        signal,
      );
    const reply = await ask().catch(async (error: unknown) => {
      if (!isJudgeError(error) || error.kind === "fatal") throw error;
      // Servers refuse a schema in many ways, so a refused request is tried once without it.
      if (error.kind === "case") {
        if (!takesFormat) throw error;
        takesFormat = false;
        return ask();
      }
      await sleep(Math.min(error.retryAfterMs ?? 500, 30_000), undefined, { signal });
      return ask();
    });
    return editsIn(
      replySchema.safeParse(reply).data?.choices[0]?.message.content ?? "",
      brief.question,
      name,
    );
  };
}
