/** A few more tokens, which any tokenizer counts. They go last, so that the server's prefix cache serves the rest. */
const PADDING = "\n\n1 2 3 4";
/** Windows, and so their halves, are nearly always a multiple of one of these. */
const WINDOW_STEPS = [500, 512];
/** What the tokens that a model keeps from a prompt's start can add to half a window. */
const MOST_KEPT = 16;
/** Code has three or four characters a token. */
const MOST_CHARS_A_TOKEN = 5;

function isSuspect(prompt: string, tokens: number): boolean {
  if (tokens < Math.min(...WINDOW_STEPS)) return false;
  const isNearStep = (step: number) =>
    tokens % step <= MOST_KEPT || ((tokens + 1) % step === 0 && prompt.length > tokens);
  return WINDOW_STEPS.some(isNearStep) || prompt.length > tokens * MOST_CHARS_A_TOKEN;
}

/**
 * Ollama drops the start of a prompt that overflows its window, and does not say so. By its version, what it keeps
 * fills the window or half of it. Every cut prompt has the same count, so a longer one tells a cut from a chance.
 */
export async function wasCut(
  prompt: string,
  tokens: number,
  countTokens: (prompt: string) => Promise<number>,
): Promise<boolean> {
  return isSuspect(prompt, tokens) && (await countTokens(prompt + PADDING)) === tokens;
}
