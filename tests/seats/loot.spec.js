import { camp, things } from "../support/camp.js";
import { expect, idFor, test } from "../support/index.js";
import { api, tokenUuid } from "../support/play.js";
import { notices, unawaited, untilQuiet } from "../support/writer.js";

test("loot from an unlinked token is neither lost nor doubled by a failed write or a lost writer", async ({
  table,
}) => {
  await table.start({ world: camp({ encounter: false }) });
  const gm = await table.seat();
  const loot = () =>
    gm.evaluate(
      async ([from, to]) => {
        const item = fromUuidSync(from).actor.items.getName("Pistol");
        await fromUuidSync(to).actor.sheet._onDropItem(new DragEvent("drop"), item);
      },
      [tokenUuid("Grub"), tokenUuid("Ash")],
    );
  const held = async () => [await things(gm, "Grub"), await things(gm, "Ash")];
  const untouched = [["1 Pistol", "10 Bullets"], []];
  for (const nth of [1, 2]) table.failWrite({ documentName: "Item", action: "delete", nth });
  await loot();
  await expect(notices(gm)).toContainText("all of it was taken back");
  expect(await held()).toEqual(untouched);

  const dropped = table.dropAfterWrite(gm, 1, { documentName: "Item" });
  unawaited(loot());
  await expect.poll(() => dropped.fired).toBe(true);
  await table.reconnect(gm);
  await expect.poll(held).toEqual([["10 Bullets"], ["1 Pistol"]]);
  await untilQuiet(table, [gm]);
  await api(gm, "undo");
  expect(await held()).toEqual(untouched);
  expect(await gm.evaluate((id) => game.actors.get(id).items.size, idFor("Grub"))).toBe(2);
});
