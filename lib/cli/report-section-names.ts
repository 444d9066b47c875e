/** What `report --show` takes. Apart from the code that prints them, which loads only when the command runs. */
export const SECTIONS = [
  "leaderboard",
  "thresholds",
  "reliability",
  "slices",
  "worth",
  "noise",
  "labels",
  "openings",
] as const;
export type Section = (typeof SECTIONS)[number];
