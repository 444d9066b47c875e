import { join } from "node:path";
import { readCsv } from "./clones.mjs";

/** Sets that people labelled for research, by the name of their clone. */
export const PUBLIC_SETS = {
  "What-Makes-a-Good-Commit-Message": {
    subject: "message",
    read: (source) =>
      readCsv(join(source, "Dataset/sampled messages.csv"))
        .filter((row) => !row.if_mulit_commit && row.label)
        .map(({ message, label }) => {
          const text = message.replaceAll(/ ?<enter> ?/g, "\n").trim();
          return { state: { message: text }, group: text, label: /^[02]/.test(label) ? "pass" : "fail" };
        }),
  },
  IRSE: {
    subject: "comment",
    read: (source) =>
      readCsv(join(source, "Code_Comment_Seed_Data.csv")).map((row) => ({
        state: { comment: row.Comments, code: row["Surrounding Code Context"] },
        group: row.Comments,
        label: row.Class === "Useful" ? "pass" : "fail",
      })),
  },
};
