import { serveOnLoopback } from "./loopback";

/**
 * A judge that follows a script, over both protocols. Tests may replace `score`, `model`, and
 * `intercept`, which answers in the judge's place when it returns something.
 */
export async function scriptedJudge() {
  const judge = {
    requests: [],
    model: "scripted-1",
    score: (state, _question) => (/assert_text/.test(Object.values(state).join("\n")) ? 0.9 : 0.1),
    intercept: (_request, _count) => undefined,
    inFlight: 0,
  };

  function systemOne({ state, questions }) {
    const answers = Object.entries(questions).map(([key, question]) => [
      key,
      { type: "noul", noul: judge.score(state, question) },
    ]);
    return { model: judge.model, answers: Object.fromEntries(answers), usage: { input_tokens: 100 } };
  }

  function chat({ messages }) {
    const [code, instructions] = messages[0].content.split("Statement:");
    const yes = judge.score({ code }, { instructions });
    const tokens = [
      ["Yes", yes * 0.3],
      [" yes", yes * 0.2],
      ["No", (1 - yes) * 0.5],
      ["The", 0.5],
    ];
    const top_logprobs = tokens.map(([token, mass]) => ({ token, logprob: Math.log(mass) }));
    return { model: judge.model, choices: [{ logprobs: { content: [{ top_logprobs }] } }] };
  }

  const server = await serveOnLoopback(async (request) => {
    judge.requests.push(request);
    judge.inFlight++;
    const reply = await judge.intercept(request, judge.requests.length);
    judge.inFlight--;
    if (reply) return reply;
    if (request.url === "/v1/systemone") return { body: systemOne(request.body) };
    return request.url === "/v1/chat/completions" ? { body: chat(request.body) } : { status: 404 };
  });
  return Object.assign(judge, server, {
    settings: { kind: "system-one", url: server.url, model: "scripted" },
  });
}
