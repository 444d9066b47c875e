import { plural } from "@/lib/base/text/format";
import type { Bots } from "../prs/bots";
import type { PrsSource } from "../prs/prs-source";
import type { Ruling } from "../prs/rulings";
import type { Account, PullRequest } from "./queries";
import { OUTCOMES, type ReviewVerdict, USUAL_OUTCOMES } from "./verdict-mapping";

function whoIn(entries: readonly { author: Account }[]): string {
  return [...new Set(entries.map(({ author }) => author?.login ?? "a deleted account"))].join(", ");
}

function verdictOf(pr: PullRequest, bots: Bots): [verdict: ReviewVerdict, evidence: string] {
  const counts = (author: Account, at: string | null) =>
    at !== null &&
    Date.parse(at) <= Date.parse(pr.mergedAt ?? "") &&
    (author === null ||
      (author.login !== pr.author?.login && !bots.isAccount([author.login], author.__typename === "Bot")));
  const beforeDismissal = new Map(
    pr.timelineItems.nodes.map(({ review, previousReviewState }) => [review?.id, previousReviewState]),
  );
  const reviews = pr.reviews.nodes
    .filter(({ state, author, submittedAt }) => state !== "PENDING" && counts(author, submittedAt))
    .map((review) => ({ ...review, firstState: beforeDismissal.get(review.id) ?? review.state }));
  // The merged diff holds the fixes too, so the note says where to find what was objected to.
  const at = ([first]: typeof reviews) => (first?.commit ? ` at ${first.commit.oid.slice(0, 9)}` : "");

  const requests = reviews.filter(({ firstState }) => firstState === "CHANGES_REQUESTED");
  if (requests.length > 0)
    return ["changes-requested", `Changes requested by ${whoIn(requests)}${at(requests)}`];

  const inline = reviews.filter(({ comments }) => comments.totalCount > 0);
  const total = inline.reduce((sum, { comments }) => sum + comments.totalCount, 0);
  if (total > 0) return ["objected", `${plural(total, "inline comment")} by ${whoIn(inline)}${at(inline)}`];

  const approvals = reviews.filter(({ state }) => state === "APPROVED");
  if (approvals.length > 0) return ["approved", `Approved by ${whoIn(approvals)} with no inline comment`];

  const remarks = [
    ...reviews,
    ...pr.comments.nodes.filter(({ author, createdAt }) => counts(author, createdAt)),
  ];
  if (remarks.length > 0) return ["commented", `Discussed by ${whoIn(remarks)} with no standing approval`];
  return ["unreviewed", "Merged with no review by another person"];
}

/** A PR label that the user mapped decides; otherwise the reviews do. */
export function reviewRuling(
  pr: PullRequest,
  { verdicts, prLabels }: Pick<PrsSource, "verdicts" | "prLabels">,
  bots: Bots,
): Ruling {
  const mapped = new Map(Object.entries(prLabels).map(([name, outcome]) => [name.toLowerCase(), outcome]));
  for (const outcome of OUTCOMES) {
    const label = pr.labels.nodes.find(({ name }) => mapped.get(name.toLowerCase()) === outcome);
    if (label) return { outcome, note: `PR #${pr.number} has the label "${label.name}".` };
  }
  const [verdict, evidence] = verdictOf(pr, bots);
  return { outcome: verdicts[verdict] ?? USUAL_OUTCOMES[verdict], note: `${evidence} (PR #${pr.number}).` };
}
