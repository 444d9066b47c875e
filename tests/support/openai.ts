const refuse = (param, message, status = 400) => ({
  status,
  body: { error: { message, type: "invalid_request_error", param, code: null } },
});

/**
 * How OpenAI's reasoning models refuse a chat request, in the words that their users report. Undefined when they take it.
 * A model whose name starts with "o" cannot turn reasoning off.
 */
export function openAiRefusal({ body }) {
  const reasons = body.reasoning_effort !== "none";
  if (body.chat_template_kwargs)
    return refuse("chat_template_kwargs", "Unknown parameter: 'chat_template_kwargs'.");
  if (body.max_tokens)
    return refuse(
      "max_tokens",
      "Unsupported parameter: 'max_tokens' is not supported with this model. Use 'max_completion_tokens' instead.",
    );
  if (!reasons && body.model.startsWith("o"))
    return refuse(
      "reasoning_effort",
      "Unsupported value: 'reasoning_effort' does not support 'none' with this model. Supported values are: 'low', 'medium', and 'high'.",
    );
  if (reasons && (body.temperature ?? 1) !== 1)
    return refuse(
      "temperature",
      `Unsupported value: 'temperature' does not support ${body.temperature} with this model. Only the default (1) value is supported.`,
    );
  if (reasons && body.logprobs)
    return refuse(null, "You are not allowed to request logprobs from this model", 403);
  if (body.top_logprobs > 5)
    return refuse("top_logprobs", "Invalid value for 'top_logprobs': must be less than or equal to 5.");
  if (body.max_completion_tokens < (reasons ? 2000 : 4))
    return refuse(null, "Could not finish the message because max_tokens or model output limit was reached.");
  return undefined;
}
