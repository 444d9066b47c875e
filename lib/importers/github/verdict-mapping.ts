/** What a PR's reviews amount to, gravest first. */
export const VERDICTS = ["changes-requested", "objected", "commented", "approved", "unreviewed"] as const;
export type ReviewVerdict = (typeof VERDICTS)[number];

/** What may be made of a verdict or a PR label. Where PR labels disagree, the earlier one here wins. */
export const OUTCOMES = ["fail", "suggest-fail", "none", "suggest-pass", "pass"] as const;
export type LabelOutcome = (typeof OUTCOMES)[number];

export const USUAL_OUTCOMES: Record<ReviewVerdict, LabelOutcome> = {
  "changes-requested": "fail",
  objected: "fail",
  commented: "none",
  // An approved change to payments is still not safe to merge unread.
  approved: "suggest-pass",
  unreviewed: "pass",
};
