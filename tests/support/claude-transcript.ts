export const jsonl = (...records) =>
  records
    .flat(2)
    .map((record) => `${typeof record === "string" ? record : JSON.stringify(record)}\n`)
    .join("");

/** Points every agent's folder into the project, so that no test reads the user's own sessions. */
export function isolateAgents(project) {
  const home = project.path("home");
  Object.assign(project.env, {
    HOME: home,
    USERPROFILE: home,
    CLAUDE_CONFIG_DIR: `${home}/.claude`,
    CODEX_HOME: `${home}/.codex`,
  });
}

let count = 0;

/** Writers of Claude Code's records for one session. */
export function claude(cwd = "/srv/shop", sessionId = "s1", envelope = {}) {
  const record = (type, content, rest = {}) => ({
    type,
    uuid: `u${++count}`,
    sessionId,
    cwd,
    timestamp: new Date(Date.UTC(2026, 0, 5) + count * 1000).toISOString(),
    message: { id: "shared", role: type, content },
    ...envelope,
    ...rest,
  });
  function call(name, path, input, result = {}, toolUseResult = undefined) {
    const id = `t${++count}`;
    return [
      record("assistant", [{ type: "tool_use", id, name, input: { file_path: `${cwd}/${path}`, ...input } }]),
      record("user", [{ type: "tool_result", tool_use_id: id, content: "ok", ...result }], { toolUseResult }),
    ];
  }
  const say = (text, rest = {}) => record("user", text, rest);
  const write = (path, content, originalFile = null) =>
    call("Write", path, { content }, {}, { originalFile });
  return {
    call,
    say,
    write,
    edit: (path, originalFile, old_string, new_string) =>
      call("Edit", path, { old_string, new_string }, {}, { originalFile }),
    refuse(path, old_string, new_string, words) {
      const content = `The user doesn't want to proceed with this tool use.${words ? ` To tell you how to proceed, the user said:\n${words}\n\nNote: The user's next message may hold more.` : ""}`;
      return call("Edit", path, { old_string, new_string }, { is_error: true, content }, `Error: ${content}`);
    },
    correct: (path, before, words, after) => [
      ...write(path, before),
      say(words),
      ...write(path, after, before),
    ],
  };
}
