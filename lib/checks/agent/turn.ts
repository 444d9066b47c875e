import { findCommit } from "@/lib/base/git/repository";
import { plural } from "@/lib/base/text/format";
import { waiversAt } from "../apply-waivers";
import { skippedLines } from "../reports/text-report";
import { rulesAt } from "../rules";
import { agentScope, baselineAt } from "./baseline";
import { checkAll, isOutage } from "./check-all";
import { freezeDisk, hasRubrics } from "./frozen-rules";
import { isMachinePrompt } from "./machine-prompt";
import { type HookReply, noticeOf, placeOf, sendBack, tellPerson } from "./reply";
import { readSession, type Session, sessionPath, writeSession } from "./session";
import { addRules, isDiskNew, readSnapshots, rulesInForce } from "./session-rules";

const MOST_ATTEMPTS = 3;
const CHANGED =
  "A release, version or judge in rubrics/ has changed. The earlier rules still apply, until you start a new session of the agent.";

/**
 * Notes what the person left on disk, and the rules as they have them. Not every prompt that a machine wrote can be
 * told from a person's, so no prompt takes a rule away.
 */
export async function startTurn(repo: string, id: string, prompt: string): Promise<HookReply> {
  const path = sessionPath(repo, id);
  const earlier = readSession(path);
  if (isMachinePrompt(prompt)) {
    // The same turn goes on, and what a background task wrote meanwhile is part of it.
    if (earlier) writeSession(path, { ...earlier, isSettled: false });
    return {};
  }
  if (!earlier && !hasRubrics(repo)) return {};
  const { tree, rules } = await freezeDisk(repo);
  // After an interrupt or an outage the last turn's work has had no verdict, so it stays in view.
  const baseline = earlier && !earlier.isSettled ? earlier.baseline : await baselineAt(repo, tree);
  const commits = earlier ? await addRules(repo, earlier, rules) : { rules, addedRules: [] };
  writeSession(path, {
    baseline,
    ...commits,
    waivers: earlier ? earlier.waivers : rules,
    attempts: 0,
    isSettled: false,
  });
  return {};
}

/** For a turn whose start was not seen here, as when the agent has moved to another worktree. */
async function unseenSession(repo: string): Promise<Session | undefined> {
  const head = findCommit(repo, "HEAD");
  const committed = head && (await rulesAt(repo, head)).lives.length > 0 ? head : undefined;
  if (!committed && !hasRubrics(repo)) return undefined;
  const rules = committed ?? (await freezeDisk(repo)).rules;
  return { baseline: await baselineAt(repo), rules, addedRules: [], attempts: 0, isSettled: false };
}

/** Checks the agent's work, and sends it back only for a failure that is enforced. */
export async function endTurn(repo: string, id: string, signal: AbortSignal): Promise<HookReply> {
  const idle = `NOT CHECKED: no rubric is live in ${repo}. Make one live with "rubric publish".`;
  const path = sessionPath(repo, id);
  const session = readSession(path) ?? (await unseenSession(repo));
  if (!session) return tellPerson([idle]);

  const { snapshots, faults } = await readSnapshots(repo, session);
  const unread = faults.map((fault) => `NOT CHECKED: ${fault}`);
  if (snapshots.length === 0) return tellPerson(unread);
  const inForce = rulesInForce(snapshots);
  const scope = await agentScope(repo, session.baseline);
  const { results, skipped, warnings } = await checkAll(repo, inForce, scope, {
    signal,
    readWaivers: waiversAt(repo, session.waivers),
  });
  signal.throwIfAborted();

  const shown = results.filter(({ verdict, mode }) => verdict !== "pass" && mode !== "shadow");
  const failures = shown.filter(({ verdict, blocking }) => blocking && verdict === "fail");
  const others = shown.filter((result) => !failures.includes(result));
  const hadOutage = others.some(isOutage);
  const blocks = failures.length > 0 && session.attempts < MOST_ATTEMPTS;
  const attempts = blocks ? session.attempts + 1 : failures.length > 0 || hadOutage ? session.attempts : 0;
  // Before the reply: an attempt that cannot be counted must not be made.
  writeSession(path, { ...session, attempts, isSettled: !blocks && !hadOutage && faults.length === 0 });

  const notices = [...unread];
  if (failures.length > 0 && !blocks) {
    const places = failures.map(placeOf).join("; ");
    notices.push(
      `GAVE UP after ${MOST_ATTEMPTS} attempts, with ${plural(failures.length, "failure")} left: ${places}`,
    );
  }
  if (inForce.length === 0 && scope.paths.length > 0) notices.push(idle);
  if (await isDiskNew(repo, snapshots))
    notices.push(`${CHANGED} Your next prompt adds the new ones, so review them.`);
  else if (snapshots.length > 1 && shown.length > 0) notices.push(CHANGED);
  if (shown.some(({ gate }) => gate?.kind === "golden"))
    notices.push(
      "A golden file counts as this session first saw it. If you changed it, start a new session.",
    );
  return {
    ...(blocks ? sendBack(failures, attempts, MOST_ATTEMPTS) : {}),
    ...tellPerson([...notices, ...others.map(noticeOf), ...skippedLines(skipped), ...warnings]),
  };
}
