import { expect } from "@playwright/test";
import { button, expectAccessible, test } from "./workbench";

test("a file with its own column names is mapped, imported and exported", async ({
  page,
  project,
  visit,
}) => {
  await visit("/import?from=file&set=s");
  const buffer = Buffer.from("March review\nExample;Verdict\nassert_text 1;good\n=1+1;bad\n");
  await page.getByLabel("CSV, TSV").setInputFiles({ name: "a.csv", mimeType: "text/csv", buffer });
  await expect(page.getByRole("region", { name: "First rows" })).toContainText("assert_text 1");
  await expect(page.getByLabel("Label", { exact: true })).toHaveValue("Verdict");
  await expect(page.getByText("Pick the column that holds the code")).toBeVisible();
  await expectAccessible(page);

  await page.getByLabel("Code", { exact: true }).selectOption("Example");
  await button(page, /^Import$/).click();
  await expect(page.getByText("Added 2 cases and 2 labels")).toBeVisible();
  expect(project.lines("labeled-sets/s/cases.jsonl")[1].state).toEqual({ code: "=1+1" });

  const download = await page.request.get(`${visit.url}/api/sets/s/export?format=csv`);
  expect(download.headers()["content-disposition"]).toMatch(/^attachment.*s\.csv$/);
  expect(await download.text()).toContain("'=1+1");
});
