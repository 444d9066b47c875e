import { parseAsInteger, parseAsString, parseAsStringLiteral } from "nuqs";
import { LIST_KINDS } from "@/lib/tuning/select-cases";

/** Which cases are listed, as the address holds it. */
export const SELECTION = {
  variant: parseAsString,
  list: parseAsStringLiteral(LIST_KINDS),
  bin: parseAsInteger,
  case: parseAsString,
};
