import { serveOnLoopback } from "./loopback";

export const person = (login) => ({ __typename: "User", login });

export function review(state, login, fields = {}) {
  return {
    id: `${state}-${login}`,
    state,
    submittedAt: "2026-01-01T00:00:00Z",
    author: person(login),
    commit: { oid: "abcdef0123456789" },
    comments: { totalCount: 0 },
    ...fields,
  };
}

export function pullRequest(number, oid, fields = {}) {
  return {
    number,
    title: `Title on GitHub ${number}`,
    url: `https://github.example/team/shop/pull/${number}`,
    mergedAt: "2026-01-02T00:00:00Z",
    updatedAt: new Date().toISOString(),
    headRefName: "work",
    author: person("opener"),
    mergeCommit: oid ? { oid } : null,
    commits: { totalCount: 1, nodes: [{ commit: { authoredDate: "2020-01-01T00:00:00Z" } }] },
    ...fields,
  };
}

function pageOf(all, after, size) {
  const end = Number(after ?? 0) + size;
  return {
    nodes: all.slice(end - size, end),
    pageInfo: { hasNextPage: end < all.length, endCursor: `${end}` },
  };
}

/** GitHub's GraphQL endpoint, with two entries a page. `intercept` may answer a request in its place. */
export async function githubServer(prs) {
  const paged = (pr, after) => ({
    ...pr,
    ...Object.fromEntries(
      ["reviews", "comments", "labels", "timelineItems"].map((name) => [
        name,
        pageOf(pr[name] ?? [], after, 2),
      ]),
    ),
  });
  const github = { requests: [], intercept: () => undefined };
  const server = await serveOnLoopback((request) => {
    const reply = github.intercept(github.requests.push(request), request);
    if (reply) return reply;
    const { number, after } = request.body.variables;
    if (number === undefined) {
      const listed = prs.map((pr) => paged(pr));
      return { body: { data: { repository: { pullRequests: pageOf(listed, after, 2) } } } };
    }
    const pr = prs.find((each) => each.number === number);
    const errors = [
      { type: "NOT_FOUND", path: ["repository", "pullRequest"], message: "Could not resolve." },
    ];
    return {
      body: { data: { repository: { pullRequest: pr ? paged(pr, after) : null } }, ...(!pr && { errors }) },
    };
  });
  return Object.assign(github, server);
}
