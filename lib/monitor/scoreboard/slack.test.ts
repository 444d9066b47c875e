import { expect, test } from "vitest";
import { newServer } from "@/tests/support/fixtures";
import { endless } from "@/tests/support/loopback";
import { postToSlack } from "./slack";
import { slackMessage } from "./slack-message";

const messageOf = (count, error) =>
  slackMessage({
    scoreboards: [],
    errors: Array.from({ length: count }, (_, index) => ({ repository: "shop", rubric: `r${index}`, error })),
  });

function asSlack({ body }) {
  if (body.blocks.length > 50 || body.blocks.some(({ text }) => text.text.length > 3000))
    return { status: 400, body: "invalid_blocks" };
  return JSON.stringify(body).length > 13_000 ? { status: 400, body: "msg_blocks_too_long" } : { body: "ok" };
}

test.for([
  [60, "&".repeat(900), /&amp;…$/, 57],
  [60, "Torn.", /Torn\.$/, 12],
  [50, "Torn.", /Torn\.$/, 2],
])("a long scoreboard is cut to what Slack takes (%#)", async ([count, error, ending, left]) => {
  const message = messageOf(count, error);
  await postToSlack(new URL((await newServer(asSlack)).url), message);
  expect(message.blocks[1].text.text).toMatch(ending);
  expect(message.blocks.at(-1).text.text).toMatch(new RegExp(`^${left} more did not fit`));
});

test("an endless reply is cut off", async () => {
  const { url } = await newServer(() => ({ body: endless() }));
  await expect(postToSlack(new URL(url), messageOf(1, "Torn."))).rejects.toThrow("limit of 1 MB");
});
