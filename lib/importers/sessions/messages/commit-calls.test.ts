import { expect, test } from "vitest";
import { commitCallsIn } from "./commit-calls";

const BODY = 'Fix the cart\n\nIt\'s "empty" (1) for $5 `items`.';
const lines = (...parts) => parts.join("\n");

test.for([
  ["git add -A && git commit -m 'Fix the cart' && git push", "Fix the cart"],
  ['git -C app -c a=b commit -qam "Fix \\"it\\"" -m Why', 'Fix "it"\n\nWhy'],
  ["A=1 git commit --message=Fix --trailer 'Refs: 1' 2>&1 | tail -1", "Fix\n\nRefs: 1"],
  ["git commit -m $'Fix\\n\\n\\nWhy  \\nnot'", "Fix\n\nWhy\nnot"],
  ["if true; then (cd a; git commit -m 'Fix *' -m '- one'); fi", "Fix *\n\n- one"],
  [lines(`git commit -m "$(cat <<'EOF'`, BODY, "EOF", ')" && git status'), BODY],
  [lines("git commit -F - <<'EOF'", BODY, "EOF"), BODY],
  [lines("cat <<-EOF | git commit --file=-", "\tFix \\$5", "\tEOF"), "Fix $5"],
  [lines("cat > m.txt <<'EOF'", BODY, "EOF", "git commit -F m.txt"), BODY],
  [`text='Fix the cart'; bash -lc "git commit -m \\"$text\\""`, "Fix the cart"],
])("reads the message of %j", ([script, message]) => {
  expect(commitCallsIn(script)).toEqual([{ message, isAmend: false }]);
});

test.for([
  'git commit -m "Release $(date)"',
  "git commit -F notes.txt",
  "git commit -m",
  "git commit --fixup HEAD -m x",
])("does not guess the message of %j", (script) => {
  expect(commitCallsIn(script)).toEqual([{ message: undefined, isAmend: false }]);
});

test.for([
  "echo 'git commit -m x'",
  "git log --grep commit",
  "git commit --dry-run -m x",
  "cat <<E\ngit commit -m x\nE",
  "git (((",
])("finds no commit in %j", (script) => {
  expect(commitCallsIn(script)).toEqual([]);
});
