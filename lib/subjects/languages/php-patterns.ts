const SUPERGLOBAL = /\$(_(?:GET|POST|REQUEST|SERVER|SESSION|COOKIE|FILES|ENV)|GLOBALS)\b/g;

/** Where the grammar wants a variable: before `=` or `++`, after `as`, and after the type of a parameter. */
const VARIABLE_WILDCARDS = [
  /(?<!->|::|\$)(\$[A-Z_][A-Z_\d]*)(?=\s*(?:(?:[-+.*/]|\?\?)?=(?![=>])|\+\+|--))/g,
  /(?<=\bas |\b(?:catch|function [\w$]+) ?\((?:[^()]*[ ,])?)(\$[A-Z_][A-Z_\d]*)(?=\s*[,)])/g,
];

/**
 * PHP's variables and ast-grep's wildcards both start with `$`. The grammar allows a space after it,
 * so `$ _GET` is that very variable, and `$ $A` is any variable.
 */
export function respellPhpPattern(pattern: string): string {
  const plain = pattern.replace(/^<\?php\s+/, "").replace(SUPERGLOBAL, "$$ $1");
  return VARIABLE_WILDCARDS.reduce((text, wildcard) => text.replace(wildcard, "$$ $1"), plain);
}
