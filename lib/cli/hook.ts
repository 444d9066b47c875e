import "./few-parses";
import { existsSync } from "node:fs";
import { text } from "node:stream/consumers";
import * as z from "zod";
import { RubricError, toRubricError } from "@/lib/base/errors";
import { validate } from "@/lib/base/files/validate";
import { findRepository, requireGitRepository } from "@/lib/base/git/repository";
import { type HookReply, tellPerson } from "@/lib/checks/agent/reply";
import { endTurn, startTurn } from "@/lib/checks/agent/turn";

const STEPS = {
  start: {
    run: (repo: string, event: HookEvent) => startTurn(repo, event.session_id, event.prompt),
    failure: "The start of this turn was not noted, so earlier work may be checked too",
  },
  stop: {
    run: (repo: string, event: HookEvent, signal: AbortSignal) => endTurn(repo, event.session_id, signal),
    failure: "NOT CHECKED",
  },
};

/** After the time limit, how long a gate's command has to be ended and its copy of the tree removed. */
const TIDY_MS = 2000;

const eventSchema = z.object({
  session_id: z.string().min(1),
  cwd: z.string().refine(existsSync, "names a folder that is gone. Go back to the repository."),
  prompt: z.string().catch(""),
  isCursor: z.boolean().optional(),
  /** Cursor stops here too when a person interrupts it. */
  status: z.string().catch(""),
});
const cursorEventSchema = z.looseObject({
  conversation_id: z.string(),
  workspace_roots: z.array(z.string()),
});
type HookEvent = z.infer<typeof eventSchema>;

async function readEvent(): Promise<HookEvent> {
  let event: unknown;
  try {
    event = JSON.parse(process.stdin.isTTY ? "" : await text(process.stdin));
  } catch {
    throw new RubricError(
      "input",
      'stdin is not the JSON of a hook event. By hand, run "rubric check --worktree".',
    );
  }
  const cursor = cursorEventSchema.safeParse(event).data;
  const common = cursor && {
    ...cursor,
    session_id: cursor.conversation_id,
    cwd: cursor.workspace_roots[0],
    isCursor: true,
  };
  return validate(eventSchema, common ?? event, "stdin");
}

/** Cursor has no field for a word to the person, but logs what a hook writes to stderr. */
function forCursor(step: keyof typeof STEPS, { reason, systemMessage }: HookReply): object {
  if (systemMessage) process.stderr.write(`${systemMessage}\n`);
  return step === "start" ? { continue: true } : reason ? { followup_message: reason } : {};
}

const lineOf = (reply: object) => (Object.keys(reply).length > 0 ? `${JSON.stringify(reply)}\n` : "");

/** Always exits with 0: an agent hides exit 1, and takes exit 2 as an order to go on. */
export async function hook(step: keyof typeof STEPS, seconds: number): Promise<void> {
  const { run, failure } = STEPS[step];
  const limit = new AbortController();
  let event: HookEvent | undefined;
  const lineFor = (reply: HookReply) => lineOf(event?.isCursor ? forCursor(step, reply) : reply);
  const timer = setTimeout(() => {
    limit.abort();
    const late = tellPerson([`${failure}: the hook ran past its limit of ${seconds} s.`]);
    process.stdout.write(lineFor(late), () => setTimeout(() => process.exit(0), TIDY_MS).unref());
  }, seconds * 1000);

  let reply: HookReply;
  try {
    event = await readEvent();
    const repo = findRepository(event.cwd);
    requireGitRepository(repo);
    reply = event.status === "aborted" ? {} : await run(repo, event, limit.signal);
  } catch (error) {
    // Rules are read from a snapshot, whose hash would mean nothing to the reader.
    const message = toRubricError(error).message.replace(/\b[0-9a-f]{40,64}:/g, "");
    reply = tellPerson([`${failure}: ${message}`]);
  }
  clearTimeout(timer);
  if (!limit.signal.aborted) process.stdout.write(lineFor(reply));
}
