import { Octokit } from "@octokit/rest";
import { withDeadline } from "@/lib/base/deadline";
import { toRubricError } from "@/lib/base/errors";
import { githubFetch } from "@/lib/base/http/github-fetch";
import { networkCauseOf } from "@/lib/base/http/network-error";

const MARK = "<!-- rubric-workbench -->";
const WAIT_MS = 60_000;

interface Comment {
  token: string;
  number: number;
  markdown: string;
  /** When false, an earlier comment is brought up to date and no new one is made. */
  isNews: boolean;
}

async function putComment({ token, number, markdown, isNews }: Comment, signal: AbortSignal): Promise<void> {
  const [owner = "", repo = ""] = (process.env.GITHUB_REPOSITORY ?? "").split("/");
  const quiet = () => undefined;
  const github = new Octokit({
    auth: token,
    baseUrl: process.env.GITHUB_API_URL,
    log: { debug: quiet, info: quiet, warn: quiet, error: quiet },
    request: { fetch: githubFetch, signal },
  });
  // The token follows no redirect, and Octokit would take one for success.
  github.hook.after("request", ({ status }) => {
    if (status >= 300) throw new Error(`GitHub answered ${status}. Check GITHUB_API_URL.`);
  });
  const issue = { owner, repo, issue_number: number };
  const comments = await github.paginate(github.issues.listComments, { ...issue, per_page: 100 });
  const marked = comments.filter(({ body }) => body?.startsWith(MARK));

  // Anyone can type the mark. A person's comment is ours only if the token is that person's.
  let own = marked.find(({ user }) => user?.type === "Bot");
  if (!own && marked.length > 0) {
    const self = await github.users.getAuthenticated().catch(quiet);
    own = self && marked.find(({ user }) => user?.login === self.data.login);
  }
  const body = `${MARK}\n${markdown}`;
  if (!own && isNews) await github.issues.createComment({ ...issue, body });
  if (own && own.body !== body) await github.issues.updateComment({ owner, repo, comment_id: own.id, body });
}

/** Gives a warning when it cannot, since a comment is never worth failing the job for. */
export async function keepComment(comment: Comment): Promise<string | undefined> {
  if (!comment.token) return 'No comment was written: the input "github-token" is empty.';
  try {
    await withDeadline(WAIT_MS, undefined, ({ signal }) => putComment(comment, signal));
    return undefined;
  } catch (error) {
    const isRefused =
      error instanceof Error && "status" in error && [403, 404].includes(Number(error.status));
    return isRefused
      ? 'No comment was written: the token is read-only. A fork\'s always is; otherwise give the job "pull-requests: write".'
      : `No comment was written: ${networkCauseOf(error) ?? toRubricError(error).message}`;
  }
}
