// Every write of a job is cut off, and made to fail, in turn. Each case has a duel of its own.
import { hurry, installClock } from "../support/clock.js";
import { expect, idFor, test } from "../support/index.js";
import { api, give, tokenUuid } from "../support/play.js";
import { aimCrowd, crowdWorld, HERO } from "../support/round-trips.js";
import { arena, ego, PISTOL } from "../support/scenes.js";
import {
  begin,
  duel,
  duelWorld,
  endMelee,
  loadDice,
  notices,
  requestFor,
  score,
  sendRaw,
  shoot,
  stateOf,
  takeSeats,
  unawaited,
  untilQuiet,
  writerName,
  writes,
} from "../support/writer.js";

const undoLatest = (gm) => gm.evaluate(() => game.fracas.undo());

/** `writes` is what the job stores when nothing disturbs it, and `score` where it leaves the duel. */
const JOBS = {
  "an attack": {
    run: ({ player }, which) => shoot(player, which),
    writes: ["Setting", "Actor", "Item", "Combat", "ChatMessage", "ActiveEffect"],
    score: { hp: 91, ammunition: 49, cards: ["done"] },
  },
  "an undo": {
    afterHit: true,
    run: ({ gm }) => undoLatest(gm),
    writes: ["Setting", "Actor", "Item", "Combat", "ChatMessage", "ActiveEffect"],
    score: { hp: 100, ammunition: 50, cards: ["undone"] },
  },
  "a harm to two, whose card is stored first": {
    world: { kitOwner: "Player 2" },
    storageTime: ({ documentName }) => ({ Actor: 30, Combat: 15 })[documentName] ?? 1,
    run: ({ gm }, { attacker, target }) =>
      gm.evaluate((keys) => game.fracas.harm(keys, 2, { pool: "hp" }), [attacker, target]),
    writes: ["Setting", "Actor", "Combat", "ChatMessage"],
    score: { hp: 98, ammunition: 50, cards: ["done"] },
    isGms: true,
  },
  "a melee's end": {
    afterHit: true,
    run: ({ gm }, which) => endMelee(gm, which),
    writes: ["Setting", "Actor", "Combat", "ChatMessage"],
    score: { hp: 88, ammunition: 49, cards: ["done", "done"] },
  },
};

async function prepare(table, job, { gm, player }, which) {
  await begin(gm, which);
  if (job.afterHit) await shoot(player, which);
  await untilQuiet(table, [gm, player]);
  table.clearLog();
}

async function undisturbed(table, job, seats) {
  if (job.storageTime) table.sandbox.hub.storageTime = job.storageTime;
  await prepare(table, job, seats, duel(0));
  await job.run(seats, duel(0));
  await untilQuiet(table, [seats.player]);
  const [first, ...together] = writes(table).map(({ documentName }) => documentName);
  expect([first, ...together.sort()]).toEqual([job.writes[0], ...job.writes.slice(1).sort()]);
  expect(await score(seats.player)).toEqual(job.score);
  return stateOf(seats.player);
}

for (const [name, job] of Object.entries(JOBS)) {
  test(`the writer drops before and after each write of ${name}`, async ({ table }) => {
    test.slow();
    await table.start({ world: duelWorld(1 + 2 * job.writes.length, job.world) });
    const [first, second, player] = await takeSeats(table, "Gamemaster", "Second GM", "Player 1");
    const seatsNow = () => ({ gm: writerName(table) === "Gamemaster" ? first : second, player });
    const expected = await undisturbed(table, job, seatsNow());

    const cases = job.writes.flatMap((_, index) =>
      ["dropBeforeWrite", "dropAfterWrite"].map((fault) => [fault, index + 1]),
    );
    for (const [index, [fault, nth]] of cases.entries()) {
      const [which, seats] = [duel(index + 1), seatsNow()];
      await prepare(table, job, seats, which);
      const cut = table[fault](seats.gm, nth);
      unawaited(job.run(seats, which));
      await expect.poll(() => cut.fired, { intervals: [10] }).toBe(true);
      await table.drop(seats.gm);
      await table.reconnect(seats.gm);
      await hurry([seats.gm === first ? second : first, player], untilQuiet(table, [player]));
      await untilQuiet(table, [seats.gm, player]);
      expect(await stateOf(player, which), `${fault} ${nth}`).toEqual(expected);
    }
  });

  for (const loudly of [false, true]) {
    test(`each write of ${name} fails ${loudly ? "loudly" : "quietly"}: it is done once, or taken back whole`, async ({
      table,
    }) => {
      await table.start({ world: duelWorld(1 + job.writes.length, job.world) });
      const [gm, player] = await takeSeats(table, "Gamemaster", "Player 1");
      const seats = { gm, player };
      const expected = await undisturbed(table, job, seats);

      for (const [index, documentName] of job.writes.entries()) {
        const which = duel(index + 1);
        await prepare(table, job, seats, which);
        // An icon only mirrors its fighter, so its failure takes nothing back.
        if (documentName !== "ActiveEffect") {
          const before = await stateOf(player, which);
          const faults = [1, 2].map((nth) => table.failWrite({ documentName, nth, loudly }));
          await job.run(seats, which);
          await expect(notices(job.afterHit || job.isGms ? gm : player)).toContainText("all of it was taken back");
          await untilQuiet(table, [gm, player]);
          expect(faults.map(({ fired }) => fired)).toEqual([true, true]);
          expect(await stateOf(player, which), `${documentName} fails twice`).toEqual(before);
        }
        const fault = table.failWrite({ documentName, loudly });
        await job.run(seats, which);
        await untilQuiet(table, [player]);
        expect(fault.fired).toBe(true);
        expect(await stateOf(player, which), `${documentName} fails once`).toEqual(expected);
      }
    });
  }
}

const failTwice = (table, filter) => [1, 2].map((nth) => table.failWrite({ ...filter, nth }));

test("a plan that fails in its second writer's hands is taken back whole, and the request is carried out afresh", async ({
  table,
}) => {
  await table.start({ world: duelWorld(2) });
  const [gm, second, player] = await takeSeats(table, "Gamemaster", "Second GM", "Player 1");
  const expected = await undisturbed(table, JOBS["an attack"], { gm, player });
  await prepare(table, JOBS["an attack"], { gm, player }, duel(1));
  const cut = table.dropAfterWrite(gm, 1, { documentName: "Combat" });
  failTwice(table, { documentName: "ChatMessage" });
  table.expectError("all of it was taken back");
  const shooting = shoot(player, duel(1));
  await expect.poll(() => cut.fired).toBe(true);
  expect(await hurry([second, player], shooting)).toMatchObject({ ok: true });
  await untilQuiet(table, [second, player]);
  expect(await stateOf(player, duel(1))).toEqual(expected);
});

test("an attack that can be neither finished nor taken back waits, and finishes when writes work again", async ({
  table,
}) => {
  await table.start({ world: duelWorld() });
  const [gm, player] = await takeSeats(table, "Gamemaster", "Player 1");
  const faults = [
    ...failTwice(table, { documentName: "Combat" }),
    ...[2, 3].map((nth) => table.failWrite({ documentName: "Setting", nth })),
  ];
  expect(await hurry([player], shoot(player))).toMatchObject({ ok: true });
  await untilQuiet(table, [gm, player]);
  expect(faults.every(({ fired }) => fired)).toBe(true);
  expect(await score(player)).toEqual(JOBS["an attack"].score);
});

test("a failure to take an attack back is reported, and play goes on", async ({ table }) => {
  await table.start({ world: duelWorld() });
  const [, player] = await takeSeats(table, "Gamemaster", "Player 1");
  failTwice(table, { documentName: "ChatMessage" });
  for (const nth of [2, 3]) table.failWrite({ documentName: "Item", nth });
  await shoot(player);
  await expect(notices(player)).toContainText("would not take back the rest");
  expect(await shoot(player)).toMatchObject({ ok: true });
});

test("world time goes back with a wait whose card cannot be saved", async ({ table }) => {
  await table.start({ world: duelWorld() });
  const [gm, second] = await takeSeats(table, "Gamemaster", "Second GM");
  await shoot(gm);
  failTwice(table, { documentName: "ChatMessage" });
  const result = await sendRaw(second, requestFor({ kind: "passTime", seconds: 30, resting: false, encounter: null }));
  expect(result.problem.key).toBe("writeFailed");
  await untilQuiet(table, [gm]);
  expect(table.snapshot().time).toBe(0);
  expect(await score(gm)).toEqual(JOBS["an attack"].score);
});

test("a fight exports after an attack that was taken back", async ({ table }) => {
  await table.start({ world: duelWorld() });
  const [gm] = await takeSeats(table, "Gamemaster");
  failTwice(table, { documentName: "ChatMessage" });
  expect(await shoot(gm)).toMatchObject({ ok: false });
  expect((await gm.evaluate((id) => game.fracas.export(game.combats.get(id)), duel().id)).steps).toEqual([]);
});

test("a token whose write is tried again does not take its actor's share of the same harm as well", async ({
  table,
}) => {
  await table.start({ world: duelWorld() });
  const [gm] = await takeSeats(table, "Gamemaster");
  const { target, kit } = duel();
  const fault = table.failWrite({ documentName: "Actor", match: ({ message }) => message.parent.length > 0 });
  await gm.evaluate(
    ([token, name]) => game.fracas.harm([game.actors.getName(name), token], 2, { pool: "hp" }),
    [target, kit],
  );
  expect([fault.fired, (await score(gm)).hp]).toEqual([true, 98]);
});

/** Three thugs are about to attack together, at the click of a GM who is not the writer. */
async function crowdAtTable(table) {
  await table.start({ world: crowdWorld(3) });
  const [writer] = await takeSeats(table, "Second GM");
  await writer.evaluate(() => game.combat.startCombat().then(() => {}));
  const gm = await table.seat("Gamemaster", {
    before: `(${loadDice})(); (${installClock})();`,
    panels: ["board", "combat"],
  });
  const outcome = async () => {
    await untilQuiet(table, [gm]);
    const guts = await gm.evaluate((hero) => fromUuidSync(hero).actor.system.guts.value, HERO);
    return { cards: table.snapshot().messages.length, lost: 900 - guts };
  };
  return { writer, gm, attack: await aimCrowd(gm), outcome };
}

for (const [name, fault] of Object.entries({
  "is lost with its writer": (table, writer) => table.dropBeforeWrite(writer, 1, { documentName: "ChatMessage" }),
  "is stored as its writer drops": (table, writer) => table.dropAfterWrite(writer, 1, { documentName: "ChatMessage" }),
})) {
  test(`a batch of cards that ${name} is posted once`, async ({ table }) => {
    const { writer, gm, attack, outcome } = await crowdAtTable(table);
    const cut = fault(table, writer);
    await attack();
    await expect.poll(() => cut.fired).toBe(true);
    await hurry([gm], untilQuiet(table, [gm]));
    await expect.poll(outcome).toEqual({ cards: 3, lost: 3 * 2 });
  });
}

test("a batch of cards is taken back when a write that was sent with it fails", async ({ table }) => {
  const { gm, attack, outcome } = await crowdAtTable(table);
  failTwice(table, { documentName: "Combat" });
  await attack();
  await expect(notices(gm)).toContainText("all of it was taken back");
  expect(await outcome()).toEqual({ cards: 0, lost: 0 });
});

const guts = (table) => table.snapshot().actors.map(({ system }) => system.guts.value);

/** So many linked fighters that a harm to them all is written as two batches. */
async function partyAtTable(table) {
  const names = Array.from({ length: 21 }, (_, number) => `Pal${number}x`);
  await table.start({
    world: arena(
      names.map((name) => ego(name, { side: "players", guts: 40 })),
      { encounter: false },
    ),
  });
  const [writer, gm] = await takeSeats(table, "Second GM", "Gamemaster");
  return { writer, gm, harmAll: () => api(gm, "harm", names.map(tokenUuid), 3) };
}

test("a writer that drops between two batches of actors has each of them harmed once", async ({ table }) => {
  const { writer, gm, harmAll } = await partyAtTable(table);
  const cut = table.dropBeforeWrite(writer, 2, { documentName: "Actor" });
  const harming = harmAll();
  await expect.poll(() => cut.fired).toBe(true);
  expect(await hurry([gm], harming)).toMatchObject({ ok: true });
  expect(guts(table)).toEqual(Array(21).fill(37));
});

test("one batch of actors is taken back when the next fails", async ({ table }) => {
  const { harmAll } = await partyAtTable(table);
  for (const nth of [2, 3]) table.failWrite({ documentName: "Actor", nth });
  expect(await harmAll()).toMatchObject({ ok: false });
  expect([table.snapshot().messages, guts(table)]).toEqual([[], Array(21).fill(40)]);
});

test("a batch of items that is stored as its writer drops loads a gun from one box", async ({ table }) => {
  const world = arena([ego("Ash", { side: "players", weapons: [PISTOL] })], { encounter: false });
  const [gun] = world.actors[0].items;
  Object.assign(gun.system, { ammo: { value: 0, max: 6 }, reloadsFrom: "Box" });
  await table.start({ world: give(world, "Ash", { name: "Box", type: "gear", system: { quantity: 3 } }) });
  const [writer, gm] = await takeSeats(table, "Second GM", "Gamemaster");
  const cut = table.dropAfterWrite(writer, 1, { documentName: "Item" });
  unawaited(sendRaw(gm, requestFor({ kind: "reload", fighter: `Actor.${idFor("Ash")}`, item: gun._id })));
  await expect.poll(() => cut.fired).toBe(true);
  await hurry([gm], untilQuiet(table, [gm]));
  const [{ system: loaded }, { system: box }] = table.snapshot().actors[0].items;
  expect([cut.write.message.data.length, loaded.ammo.value, box.quantity]).toEqual([2, 6, 2]);
});
