import { systemCodeOf } from "@/lib/base/errors";

/** A request that failed for a reason that we can name. Its message is a clause, and holds no address. */
export class NetworkError extends Error {
  override readonly name = "NetworkError";

  constructor(
    readonly kind: "proxy" | "too-large",
    message: string,
  ) {
    super(message);
  }
}

/** Clients wrap what their transport throws. By name, since Next gives each route its own copy of this module. */
export function networkErrorIn(error: unknown): NetworkError | undefined {
  if (!(error instanceof Error)) return undefined;
  return error.name === "NetworkError" ? (error as NetworkError) : networkErrorIn(error.cause);
}

export function replyTooLarge(limit: number): NetworkError {
  return new NetworkError("too-large", `the reply is larger than the limit of ${limit / 1e6} MB`);
}

const UNKNOWN_SIGNER = /SELF_SIGNED|UNABLE_TO_(GET_ISSUER|VERIFY_LEAF)/;

/** Why a request failed, as a clause that is safe to show. Undefined when the error says nothing of the network. */
export function networkCauseOf(error: unknown): string | undefined {
  const code = systemCodeOf(error);
  if (code && UNKNOWN_SIGNER.test(code))
    return `${code}: name the certificate of its signer in NODE_EXTRA_CA_CERTS`;
  return networkErrorIn(error)?.message ?? code;
}
