import { homedir } from "node:os";
import { findKnownSecrets, replaceFound } from "@/lib/base/secrets/known-secrets";
import { MASK } from "@/lib/base/secrets/mask";

const NOTE_CHARS = 2000;

const NAME =
  "(?:password|passwd|passphrase|secret|token|credentials?|(?:api|access|secret|private|auth|signing|encryption|master|license)[_-]?key|secret_key_base)";

/** Each keeps its first group. A bare word after `password =` is a variable in code, and is left alone. */
const PLAIN_SECRETS = [
  /()-----BEGIN [A-Z ]*PRIVATE KEY[A-Z ]*-----(?:[\s\S]*?-----END [A-Z ]*-----|[\w+/=\s\\]*)/g,
  new RegExp(
    `(${NAME}["'\\]]{0,2}(?:: ?\\w+)?[ \\t]*(?::=|=>|[:=])[ \\t]*(["'\`]))(?![$#]\\{)(?:(?!\\2)[^\\n]){4,}(?=\\2)`,
    "gi",
  ),
  new RegExp(
    `(${NAME}(?:[ \\t]*[:=][ \\t]*| is ))(?=[^\\s"'\`,;()]{0,200}\\d)[\\w+/=!@#%^&*~-][\\w+/=!@#$%^&*~.-]{5,}(?![\\w.]*[([])`,
    "gi",
  ),
  /((?:PASSWORD|PASSWD|_PASS|_PWD|SECRET|TOKEN|_KEY)=)[^\s"'`$[][^\s"'`]{3,}/g,
  /(\bBearer |\bAuthorization: Basic )(?=[\w.~+/=-]{16})[\w.~+/=-]+/g,
  /(:\/\/[^\s:/@]{0,100}:)[^\s/@$]{1,200}(?=@)/g,
  /()\beyJ[\w-]{8,}\.eyJ[\w-]{8,}\.[\w-]{8,}/g,
  /()\b(?:[sr]k_(?:live|test)_\w{16,}|sk-(?=[\w-]{0,200}\d)[\w-]{24,}|gh[pousr]_\w{30,}|AIza[\w-]{35})/g,
];

/** Not `views/home/index`: a home folder starts a path. */
const HOME_FOLDER =
  /(?<![\w.~)}\]-])(?:\/(?:Users|home)\/[\w.-]+(?=\/)|\/Users\/[\w.-]+|[A-Za-z]:[\\/]+Users[\\/]+[\w.-]+)/g;

export function hideHome(text: string): string {
  const home = homedir();
  const own = home.split(/[\\/]/).length > 2 ? text.replaceAll(`${home}/`, "~/") : text;
  return own.replace(HOME_FOLDER, "~").replace(/(?<=\/)-(Users|home)-\w+(?=-)/g, "-$1-user");
}

/** Every text from a transcript passes through here first. People type secrets of any shape there, so this masks more than `maskSecrets`. */
export function redact(text: string): string {
  if (text === "") return text;
  const known = replaceFound(text, findKnownSecrets(text), MASK);
  const plain = PLAIN_SECRETS.reduce((rest, pattern) => rest.replace(pattern, `$1${MASK}`), known);
  return hideHome(plain);
}

/** Cut after redacting, so that half a secret is never left unrecognised. */
export function noteOf(words: string): string {
  const text = redact(words.slice(0, NOTE_CHARS * 10));
  return text.length > NOTE_CHARS ? `${text.slice(0, NOTE_CHARS)}…` : text;
}
