import { chatMessages, selectToken } from "../support/face.js";
import { expect, test } from "../support/index.js";
import { fighterAt } from "../support/play.js";
import { arena, ego, runWorld } from "../support/scenes.js";

test.use({ panels: ["chat", "board"] });

test("a roll in chat is applied as harm from its menu @v13", async ({ table }) => {
  const gm = await runWorld(table, arena([ego("Ash", { guts: 30 })]));
  await selectToken(gm, "Ash");
  table.dice([[6, 4]]);
  await gm.evaluate(async () => void (await new Roll("1d6 + 1").toMessage()));
  await chatMessages(gm).last().click({ button: "right" });
  await gm.getByRole("menuitem", { name: "Apply as harm" }).click();
  await expect.poll(async () => (await fighterAt(gm, "Ash")).guts).toBe(25);
});
