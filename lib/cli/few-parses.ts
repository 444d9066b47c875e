// A check parses each schema about once, so compiling a parser for it costs more than it saves. Import this first.
import * as z from "zod";

z.config({ jitless: true });
