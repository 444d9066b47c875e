import { findKnownSecrets, replaceFound } from "./known-secrets";
import { MASK } from "./mask";

/** An account's number opens nothing. Of a URL, only the password is masked, by `URL_PASSWORD`. */
const LEFT_KINDS = /^(AWSAccountID|BasicAuth)$|Connection$/;
/** The length of an AWS key's id. Anything shorter is a stand-in, such as `xoxb-test-token`. */
const SHORTEST_TOKEN = 20;
/** Most texts of a case are short words, and the scanners take a while even over those. */
const COULD_HOLD_SECRET = /[\w+/=.-]{20}|:\/\//;

/** To its end, or as far as a key can reach when the text shows only its start. */
const PRIVATE_KEY =
  /(-----BEGIN [A-Z ]{0,20}PRIVATE KEY[A-Z ]{0,10}-----)((?:(?!-----(?:END|BEGIN) )[\s\S]){0,14000})(-----END )?/g;
const KEY_LINE = /(?<!\\)[A-Za-z0-9/][A-Za-z0-9+/=]{39,}/g;
const KEY_PIECE = /(?<!\\)[A-Za-z0-9/][A-Za-z0-9+/=]*/g;

const URL_PASSWORD = /(:\/\/[^\s:/@]{0,100}:)([^\s/@"'`]{6,200})(?=@)/g;
/** A plain word such as `postgres`, or a template's variable. */
const STAND_IN_PASSWORD = /^(?:[a-z_-]{0,15}|[A-Z_]+|[$%].*)$|[{}<>[\]]|\*\*/;

/** Shapes that secretlint's rules lack, or miss after an escaped line end. */
const TOKEN =
  /(?<=\\[nrt]|(?<![\w-]))(?:eyJ[\w-]{8,}\.eyJ[\w-]{8,}\.[\w-]{8,}|[sr]k_(?:live|test)_[A-Za-z0-9]{20,}|gh[pousr]_[A-Za-z0-9]{30,}|AIza[\w-]{35})/g;
/** Each of these is a secret only if its second group looks random. */
const POSSIBLE_TOKENS = [
  /()(\bsk-[\w-]{24,})/g,
  /(\bBearer |\bAuthorization: Basic )([\w.~+/=-]{20,})/g,
  /((?:password|passwd|secret|token|(?:api|access|secret|private|auth|signing|encryption|master)[_-]?key|secret_key_base)["'\]]{0,2}[ \t]{0,40}(?::=|=>|[:=])[ \t]{0,40}["'`]?)([\w+/=-]{20,})(?![\w+/=.(-])/gi,
];

/** Names and fixtures such as `base64EncodedToken` or `test-token-123` seldom mix letters and digits this often. */
function looksRandom(text: string): boolean {
  const runs = text.match(/[A-Za-z0-9+/]{16,}/g) ?? [];
  return runs.some((run) => (run.match(/\d[A-Za-z]/g)?.length ?? 0) >= 2);
}

/** Line by line, so that a diff keeps its markers and a string its quotes. */
function maskKey(whole: string, begin: string, body: string, end = ""): string {
  if (!body.match(KEY_LINE)?.some(looksRandom)) return whole;
  return begin + body.replace(end ? KEY_PIECE : KEY_LINE, MASK) + end;
}

function maskKnown(text: string): string {
  const found = findKnownSecrets(text)
    .filter(({ kind, secretStart, end }) => !LEFT_KINDS.test(kind) && end - secretStart >= SHORTEST_TOKEN)
    .map(({ secretStart, end }) => ({ start: secretStart, end }))
    .sort((a, b) => a.start - b.start);
  return replaceFound(text, found, MASK);
}

/**
 * The text with `MASK` in place of whatever is shaped like a real credential. A fixture's `password: "secret"` stays,
 * since a judge is calibrated on this text. Lines keep their numbers, and masking again changes nothing.
 * Mask before cutting a text: half a secret is not recognised.
 */
export function maskSecrets(text: string): string {
  if (!COULD_HOLD_SECRET.test(text)) return text;
  const masked = maskKnown(text.replace(PRIVATE_KEY, maskKey))
    .replace(TOKEN, MASK)
    .replace(URL_PASSWORD, (whole, before: string, password: string) =>
      STAND_IN_PASSWORD.test(password) ? whole : before + MASK,
    );
  return POSSIBLE_TOKENS.reduce(
    (rest, pattern) =>
      rest.replace(pattern, (whole, before: string, value: string) =>
        looksRandom(value) ? before + MASK : whole,
      ),
    masked,
  );
}

export function holdsSecret(text: string | undefined): boolean {
  return text !== undefined && maskSecrets(text) !== text;
}

/** Masks every text in some JSON, however deep. Gives the very same value when there is nothing to mask. */
export function maskSecretsIn<Value>(value: Value): Value {
  if (typeof value === "string") return maskSecrets(value) as Value;
  if (typeof value !== "object" || value === null) return value;
  const entries = Object.entries(value);
  const masked = entries.map(([key, each]) => [key, maskSecretsIn(each)] as const);
  if (masked.every(([, each], index) => each === entries[index]?.[1])) return value;
  return (Array.isArray(value) ? masked.map(([, each]) => each) : Object.fromEntries(masked)) as Value;
}

export function countWithSecrets(values: readonly unknown[]): number {
  return values.filter((value) => maskSecretsIn(value) !== value).length;
}
