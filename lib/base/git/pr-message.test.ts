import { expect, test } from "vitest";
import { prNumberIn } from "./find-changes";
import { mergedPrOf } from "./pr-message";

const read = (message, parents = 2) => mergedPrOf({ message, parents: Array(parents).fill("a") });

test.each([
  ["GitHub merge", "Merge pull request #12 from team/a\n\nTitle", "Title"],
  ["GitHub merge with no body", "Merge pull request #12 from team/a\n", "team/a"],
  ["a squash with two numbers", "Fix (#3) again (#12)\n\n* Work", "Fix (#3) again"],
  ["GitLab", "Merge branch 'a' into 'main'\n\nTitle\n\nCloses #4\n\nSee merge request g/p!12", "Title"],
  ["GitLab with no title", "Merge branch 'a' into 'main'\n\nSee merge request g/p!12", "a"],
  ["Bitbucket Cloud", "Merged in a (pull request #12)\n\nTitle\n\nApproved-by: Reviewer", "Title"],
  ["Bitbucket Cloud with no title", "Merged in a (pull request #12)\n\nApproved-by: Reviewer", "a"],
  ["Bitbucket Server", "Pull request #12: Title\n\nMerge in P/r from a to main", "Title"],
  ["older Bitbucket Server", "Merge pull request #12 in P/r from a to main\n", "a"],
  ["Azure DevOps", "Merged PR 12: Title (#99)", "Title (#99)"],
  ["Azure auto-complete", "Merge pull request 12 from a into main", "a"],
  ["Gitea", "Merge pull request 'It's (#3)' (#12) from a into main", "It's (#3)"],
  ["Gitea with an outside tracker", "Title (!12)", "Title"],
  ["bors", "Merge #12\n\n12: Title r=reviewer a=opener", "Title"],
  ["homu", "Auto merge of #12 - opener:a, r=reviewer\n\nTitle", "Title"],
  ["homu's rollup", "Rollup merge of #12 - opener:a, r=reviewer\r\n\r\nTitle\r\n", "Title"],
  ["a merge by hand", "merge PR #12 to update", "merge PR #12 to update"],
])("%s", (_host, message, title) => {
  expect(read(message)).toMatchObject({ number: 12, title });
});

test.each([
  ["Merge branch 'main' into a", 2],
  ["Merge commit from fork", 2],
  ['Revert "Merge pull request #12 from team/a"', 2],
  ['Revert "Title (#12)"', 1],
  ["fix #12", 1],
  ["tidy up after merge #12", 1],
])("%s names no PR", (message, parents) => {
  expect(read(message, parents)).toBeUndefined();
});

test("bors can merge several PRs at once", () => {
  expect(read("Merge #12 #13\n\n12: A r=x a=y\n13: B r=x a=y")).toMatchObject({ isBatch: true });
});

test("a PR is named by its number or its address on any host", () => {
  const paths = ["pull/12/files", "-/merge_requests/12", "pull-requests/12", "pullrequest/12", "pulls/12"];
  for (const name of ["12", "#12", "!12", ...paths.map((path) => `https://git.example/a/b/${path}`)])
    expect(prNumberIn(name), name).toBe(12);
});
