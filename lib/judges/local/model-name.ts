/** What scores and versions record of an embedded judge: its weights, then its method. */
export function modelNameOf(weights: string, method: number): string {
  return `${weights}#method-${method}`;
}

export function parseModelName(model: string): { weights: string; method: number | undefined } {
  const [, weights = model, method] = /^(.*)#method-(\d+)$/.exec(model) ?? [];
  return { weights, method: method === undefined ? undefined : Number(method) };
}
