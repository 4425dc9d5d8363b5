// A handover and a reload in real tabs, by the real clock. The writer's other tests are in tests/seats.
import { expect, test } from "../support/index.js";
import { duel, duelWorld, score, shoot, takeSeats, untilQuiet, writerName, writes } from "../support/writer.js";

test("a second GM replaces one who drops in mid-attack, and stays the writer when the first returns", async ({
  table,
}) => {
  await table.start({ world: duelWorld() });
  const [first, second, player] = await takeSeats(table, "Gamemaster", "Second GM", "Player 1");
  table.dropAfterWrite(first, 2);
  expect(await shoot(player)).toMatchObject({ ok: true });
  expect(await score(player)).toEqual({ hp: 91, ammunition: 49, cards: ["done"] });

  await table.drop(first);
  await table.reconnect(first);
  await untilQuiet(table, [first, second]);
  table.clearLog();
  await first.evaluate((target) => game.fracas.harm(target, 2), duel().attacker);
  expect(writerName(table)).toBe("Second GM");
  expect(new Set(writes(table).map(({ user }) => user))).toEqual(new Set(["Second GM"]));
});
