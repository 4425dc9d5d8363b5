// What the tests of the single writer share. A duel is Ash, a player's linked character, against Kit, an unlinked one.
import { expect } from "@playwright/test";
import { installClock } from "./clock.js";
import { idFor, SCENE_ID } from "./index.js";
import { tokenUuid, worldFromFight } from "./play.js";

/** The user who holds the lease on the server. */
export function writerName(table) {
  const { users, settings } = table.sandbox.world;
  return users.find(({ _id }) => _id === settings["fracas.lease"]?.user)?.name;
}

/** Waits until the writer has nothing left to write, and these seats have heard all that it wrote. */
export async function untilQuiet(table, seats) {
  // The writer refuses this in its turn, and the refusal follows all that it wrote before.
  const askInVain = async () => {
    const { ok } = await game.fracas.undo("none");
    await game.time.sync();
    ui.notifications.clear();
    return ok;
  };
  await seats[0].evaluate(askInVain);
  let before;
  let storing;
  do {
    // Icons are written beside the queue, so a refusal does not wait for them.
    [before, storing] = [table.traffic().writes.count, table.sandbox.hub.storing.size];
    for (const seat of seats) expect(await seat.evaluate(askInVain)).toBe(false);
  } while (table.traffic().writes.count !== before || storing > 0);
}

export const writes = (table) => table.log.filter(({ kind }) => kind === "write");
export const notices = (page) => page.locator("#notifications");

/** Every d100 shows 5 and every d20 12, however often a job is run again: Ash's shot makes a brain wound that bleeds. */
export function loadDice() {
  globalThis.scriptedFaces = async (sides, count) => Array(count).fill({ 20: 12, 100: 5 }[sides] ?? 3);
}

/** Takes seats one after another, so that the first GM among them is the writer. Their clocks can be moved on. */
export async function takeSeats(table, ...users) {
  const before = `(${loadDice})(); (${installClock})();`;
  const seats = [];
  for (const user of users) {
    seats.push(await table.seat(user, { noCanvas: true, before }));
    if (seats.length === 1) await untilQuiet(table, seats);
  }
  return seats;
}

export function duel(number = 0) {
  const [ash, kit, id] = ["Ash", "Kit", "Duel"].map((name) => `${name}${number + 10}`);
  return { ash, kit, id: idFor(id), attacker: tokenUuid(ash), target: tokenUuid(kit) };
}

/** `count` duels, each in an encounter of its own. `kitOwner` makes Kit a player's, and so linked. */
export function duelWorld(count = 1, { settings, kitOwner = null } = {}) {
  const duels = Array.from({ length: count }, (_, number) => duel(number));
  const pistol = { name: "Pistol", kind: "powered", damage: "3d6", ammo: 50 };
  const fighters = duels.flatMap(({ ash, kit }) => [
    { name: ash, type: "character", bonuses: { strike: 5 }, weapons: [pistol] },
    { name: kit, type: "character", side: "referee", hp: 100, iq: 20, pe: 16 },
  ]);
  const owners = Object.fromEntries(duels.map(({ kit }) => [kit, kitOwner]));
  const world = worldFromFight({ fighters }, { owners, settings: { automation: "automatic", ...settings } });
  const [{ combatants }] = world.combats;
  world.combats = duels.map(({ id }, at) => ({
    _id: id,
    scene: SCENE_ID,
    active: at === 0,
    combatants: combatants.slice(2 * at, 2 * at + 2),
  }));
  return world;
}

export const begin = (gm, { id } = duel()) =>
  gm.evaluate(
    (combat) =>
      game.combats
        .get(combat)
        .startCombat()
        .then(() => {}),
    id,
  );
export const endMelee = (gm, { id } = duel()) =>
  gm.evaluate(
    (combat) =>
      game.combats
        .get(combat)
        .nextRound()
        .then(() => {}),
    id,
  );

export function shoot(seat, { attacker, target } = duel()) {
  return seat.evaluate((order) => game.fracas.attack(order), { attacker, weapon: "Pistol", targets: [target] });
}

/** For a request whose seat may reload before it is answered. */
export const unawaited = (acting) => void acting.catch(() => {});

/** Kit's HP, Ash's ammunition, and the status of each card. */
export function score(seat, which = duel()) {
  return seat.evaluate(
    ({ attacker, target, id }) => ({
      hp: fromUuidSync(target).actor.system.hp.value,
      ammunition: fromUuidSync(attacker).actor.items.getName("Pistol").system.ammo.value,
      cards: game.messages.filter(({ system }) => system.encounter === id).map(({ system }) => system.status),
    }),
    which,
  );
}

/** All that a seat holds of a duel, with ids and the writer's counters taken out, so that two duels can be compared. */
export async function stateOf(seat, which = duel()) {
  const state = await seat.evaluate(({ attacker, target, id }) => {
    const combat = game.combats.get(id);
    const { journal, seen: _, ...encounter } = combat.system.toObject();
    return {
      fighters: [attacker, target]
        .map((uuid) => fromUuidSync(uuid).actor)
        .map((actor) => ({
          system: actor.system.toObject(),
          items: actor.items.map((item) => item.system.toObject()),
          icons: actor.effects.contents.flatMap((effect) => [...effect.statuses]).sort(),
        })),
      combatants: combat.turns.map(({ name, initiative, defeated }) => ({ name, initiative, defeated })),
      encounter: { ...encounter, round: combat.round, turn: combat.turn },
      journal: Array.from({ length: encounter.entries }, (__, number) => JSON.parse(journal[number])),
      cards: game.messages
        .filter(({ system }) => system.encounter === id)
        .map(({ system }) => system.toObject())
        .map((card) => ({ ...card, sender: "" })),
    };
  }, which);
  const ids = new Map();
  const numbered = (id) => ids.get(id) ?? ids.set(id, `id${ids.size}`).get(id);
  // The writer's count of jobs runs on from one duel to the next, and `left` is a hash that includes a name.
  const isCount = (key, value) => (key === "order" || key === "began") && typeof value === "number";
  const kept = (key, value) =>
    key === "stamps" || key === "left" || isCount(key, value) || value === "" || value?.length === 0
      ? undefined
      : value;
  return JSON.parse(
    JSON.stringify(state, kept)
      .replace(/\b\w{16,17}\b/g, numbered)
      .replace(/(Ash|Kit)\d+/g, "$1"),
  );
}

/** Sends anything as a request, as a module or a modified client could, and gives the writer's answer. */
export function sendRaw(seat, request, claims = {}) {
  return seat.evaluate(
    ([sent, extra]) =>
      new Promise((resolve) => {
        // The answer to an earlier click can still be on its way.
        const own = typeof sent?.id === "string" ? sent.id.slice(0, 16) : "";
        const hear = ({ type, id, to, result }) => {
          if (type !== "result" || to !== game.user.id || id !== own) return;
          game.socket.off("system.fracas", hear);
          resolve(result);
        };
        game.socket.on("system.fracas", hear);
        game.socket.emit("system.fracas", { type: "request", request: sent, ...extra });
      }),
    [request, claims],
  );
}

let sent = 0;

export function requestFor(intent, parts = {}) {
  return { id: `${(sent += 1)}`.padStart(16, "r"), intent, mode: "public", ownDice: false, force: false, ...parts };
}
