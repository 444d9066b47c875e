import * as z from "zod";

const AUTHOR = "author { __typename login }";

/** A PR's lists, each of which is paged apart: its arguments, then what is read of each entry. */
const LISTS = {
  reviews: ["", `id state submittedAt ${AUTHOR} commit { oid } comments { totalCount }`],
  comments: ["", `createdAt ${AUTHOR}`],
  labels: ["", "name"],
  timelineItems: [
    ", itemTypes: [REVIEW_DISMISSED_EVENT]",
    "... on ReviewDismissedEvent { previousReviewState review { id } }",
  ],
} as const;
export type ListName = keyof typeof LISTS;
export const LIST_NAMES = Object.keys(LISTS) as ListName[];

const PAGE_INFO = "pageInfo { hasNextPage endCursor }";

function list(name: ListName, range: string): string {
  const [filter, fields] = LISTS[name];
  return `${name}(${range}${filter}) { ${PAGE_INFO} nodes { ${fields} } }`;
}

const PR_FIELDS = `
  number title url mergedAt updatedAt headRefName ${AUTHOR} mergeCommit { oid }
  commits(last: 1) { totalCount nodes { commit { authoredDate } } }
  ${LIST_NAMES.map((name) => list(name, "first: 30")).join("\n  ")}`;

function query(variables: string, fields: string): string {
  return `query ($owner: String!, $name: String!, ${variables}) {
    repository(owner: $owner, name: $name) { ${fields} }
  }`;
}

export const MERGED_PRS_QUERY = query(
  "$size: Int!, $after: String",
  `pullRequests(states: MERGED, orderBy: { field: UPDATED_AT, direction: DESC }, first: $size, after: $after) {
    ${PAGE_INFO} nodes { ${PR_FIELDS} }
  }`,
);

export const ONE_PR_QUERY = query("$number: Int!", `pullRequest(number: $number) { ${PR_FIELDS} }`);

export function restOfListQuery(name: ListName): string {
  const fields = list(name, "first: 100, after: $after");
  return query("$number: Int!, $after: String", `pullRequest(number: $number) { ${fields} }`);
}

function pageOf<Node extends z.ZodType>(node: Node) {
  return z.object({
    pageInfo: z.object({ hasNextPage: z.boolean(), endCursor: z.string().nullish() }),
    nodes: z.array(node),
  });
}

/** Null for an account that was deleted. */
const accountSchema = z.object({ __typename: z.string(), login: z.string() }).nullable();
export type Account = z.infer<typeof accountSchema>;

const commitSchema = z.object({ oid: z.string() }).nullable();

export const pullRequestSchema = z.object({
  number: z.int(),
  title: z.string(),
  url: z.url({ protocol: /^https?$/ }),
  mergedAt: z.string().nullable(),
  updatedAt: z.string(),
  headRefName: z.string(),
  author: accountSchema,
  mergeCommit: commitSchema,
  commits: z.object({
    totalCount: z.int(),
    nodes: z.array(z.object({ commit: z.object({ authoredDate: z.string() }) }).nullable()),
  }),
  reviews: pageOf(
    z.object({
      id: z.string(),
      state: z.string(),
      submittedAt: z.string().nullable(),
      author: accountSchema,
      commit: commitSchema,
      comments: z.object({ totalCount: z.int() }),
    }),
  ),
  comments: pageOf(z.object({ createdAt: z.string(), author: accountSchema })),
  labels: pageOf(z.object({ name: z.string() })),
  timelineItems: pageOf(
    z.object({ previousReviewState: z.string(), review: z.object({ id: z.string() }).nullable() }),
  ),
});
export type PullRequest = z.infer<typeof pullRequestSchema>;

export const mergedPrsSchema = z.object({ pullRequests: pageOf(pullRequestSchema) });
