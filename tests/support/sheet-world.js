// A world with a well-equipped fighter of each type, for the tests of sheets.
import { effectData } from "./effects.js";
import { emptyWorld, expect, idFor, SCENE_ID } from "./index.js";

const item = (name, type, system) => ({ _id: idFor(name), name, type, system });
const pool = (value, max = value) => ({ value, max });
const wound = (kind, location, damage, rest) => ({ id: kind, kind, location, damage, treated: false, ...rest });

function actor(name, type, owned, system, items = []) {
  const ownership = owned ? { [idFor("Player 1")]: 3, [idFor("Player 2")]: 2, [idFor("Player 3")]: 1 } : {};
  const sorted = items.map((each, index) => ({ ...each, sort: (index + 1) * 1000 }));
  return { _id: idFor(name), name, type, ownership, system, items: sorted };
}

const ACTORS = [
  actor(
    "Vera",
    "ego",
    true,
    {
      attributes: { meat: 45, smarts: 60, cool: 55, brawl: 60, eye: 70 },
      guts: pool(40),
      mojo: pool(30),
      evolution: 7,
    },
    [
      item("Knife", "weapon", { damage: "+4" }),
      item("Revolver", "weapon", { kind: "powered", damage: "2d6", toHit: 5, ammo: pool(4, 6) }),
      item("Crowbar", "weapon", { damage: "+6", slot: "inventory" }),
      item("Trench coat", "armour", { value: 1 }),
      item("Bandages", "gear", { quantity: 2, use: { effect: "heal", amount: "1d6", treats: true, consumed: true } }),
      item("Spectacles", "gear", { modifiers: [{ key: "Eye", amount: 5 }] }),
      item("Lockpicking", "ability", { use: { value: 55 } }),
      item("Dread", "ability", {
        kind: "psionic",
        use: { roll: "cool", value: 0, effect: "harm", pool: "mojo", amount: "1d8", cost: 2 },
      }),
    ],
  ),
  actor("Okra", "persona", true, { class: "mercenary", experience: 4500, hps: pool(32, 38) }, [
    item("Rifle", "weapon", { ruleset: "exp", kind: "powered", damage: "3d10", rate: 3, ammo: pool(45) }),
    item("Studded", "armour", { ruleset: "exp", rating: 575, restrictiveness: 3 }),
  ]),
  actor(
    "Marsh",
    "character",
    true,
    {
      attributes: { ps: 18, pp: 18, spd: 14 },
      hp: pool(14, 24),
      sdc: pool(12, 30),
      bonuses: { strike: 1, parry: 2 },
      body: {
        wounds: [wound("lungs", "chest", 4), wound("concussion", "head", 3, { melees: 2 })],
        hpTaken: { chest: 4, head: 3 },
        pain: { iq: 2 },
      },
    },
    [
      item("Sabre", "weapon", { ruleset: "painful", damage: "2d4" }),
      item("Carbine", "weapon", { ruleset: "painful", kind: "powered", damage: "3d6", hand: "both", ammo: pool(8) }),
      item("Vest", "armour", { ruleset: "painful", ar: 12, sdc: pool(18, 40) }),
      item("Climbing", "ability", { ruleset: "painful", use: { value: 80 } }),
    ],
  ),
  actor("Thug", "ego", false, { guts: pool(30) }, [item("Cosh", "weapon", { damage: "+2" })]),
  actor("Warden", "persona", false, { family: "robot", hps: pool(60) }),
  actor("Lurker", "ego", false, { guts: pool(25) }),
];

const ITEMS = [
  item("Bruiser", "archetype", { multipliers: { meat: 9, smarts: 3, cool: 5, brawl: 8, eye: 4, guts: 7, mojo: 2 } }),
  item("Machete", "weapon", { damage: "+5" }),
];

/** Copies of documents, where `changes` adds to the `system` of those that it names. */
function changed(documents, changes) {
  return documents.map(({ system, items, ...rest }) => ({
    ...rest,
    system: structuredClone({ ...system, ...changes[rest.name] }),
    ...(items && { items: changed(items, changes) }),
  }));
}

/**
 * Player 1 owns Vera, Okra and Marsh, whom Player 2 observes and Player 3 barely knows. Thug, Warden and the hidden
 * Lurker are the GM's. All are in an encounter that has not begun. `settings` are the system's, by key.
 * `changes` are by an actor's or an item's name, as in `{ Vera: { nutsoid: true } }`.
 */
export function sheetWorld(settings = {}, changes = {}) {
  const tokens = ACTORS.map(({ _id, name }, index) => ({
    _id,
    name,
    actorId: _id,
    actorLink: true,
    x: 100 + 150 * index,
    y: 0,
    hidden: name === "Lurker",
  }));
  const combatants = tokens.map(({ _id, hidden }) => ({ _id, tokenId: _id, actorId: _id, sceneId: SCENE_ID, hidden }));
  const named = Object.entries({ welcomed: true, automation: "automatic", ...settings });
  return emptyWorld({
    actors: changed(ACTORS, changes),
    items: changed(ITEMS, changes),
    tokens,
    combats: [{ _id: idFor("Fight"), scene: SCENE_ID, active: true, combatants }],
    settings: Object.fromEntries(named.map(([key, value]) => [`fracas.${key}`, value])),
  });
}

/** A seat that draws only the panels named. Every change redraws them all, which costs more than most tests do. */
export const seatWith = (table, panels, user = "Gamemaster") => table.seat(user, { panels });

/** `expect.poll`, without its long pauses. */
export const eventually = (read) => expect.poll(read, { intervals: [20] });

/** Makes these tokens the only targets, at a seat that draws the board. */
export function setTargets(page, ...names) {
  return page.evaluate(
    (ids) => void canvas.tokens.setTargets(ids),
    names.map((name) => idFor(name)),
  );
}

/** Opens the sheet of an actor, of one of its items, or with a null actor of a world item, and returns its window. */
export async function sheetFor(page, actorName, itemName) {
  const uuid = [actorName && `Actor.${idFor(actorName)}`, itemName && `Item.${idFor(itemName)}`]
    .filter(Boolean)
    .join(".");
  const id = await page.evaluate(
    async (wanted) => (await (await fromUuid(wanted)).sheet.render({ force: true })).id,
    uuid,
  );
  return page.locator(`[id="${id}"]`);
}

/** An actor's stored `system`, or one of its items', as a seat has it. Items go by their present name. */
export function stored(page, actorName, itemName) {
  return page.evaluate(
    ([id, name]) => {
      const owner = game.actors.get(id);
      return (name ? owner.items.find((each) => each.name === name) : owner)?.toObject().system;
    },
    [idFor(actorName), itemName],
  );
}

export function update(page, actorName, changes) {
  return page.evaluate(
    async ([id, data]) => void (await game.actors.get(id).update(data)),
    [idFor(actorName), changes],
  );
}

export function setSetting(page, key, value) {
  return page.evaluate(async (pair) => void (await game.settings.set("fracas", ...pair)), [key, value]);
}

/** Puts an effect on Vera, or on one of her items. */
export function affect(page, data, itemName) {
  return page.evaluate(
    async ([id, effect, name]) => {
      const vera = game.actors.get(id);
      await (name ? vera.items.getName(name) : vera).createEmbeddedDocuments("ActiveEffect", [effect]);
    },
    [idFor("Vera"), data, itemName],
  );
}

/** Starts the world with the effect Blessed on Vera, or on her `item`, and gives the GM's seat. */
export async function blessVera(table, changes, { item: itemName, panels = [] } = {}) {
  await table.start({ world: sheetWorld({ neuroses: false }) });
  const gm = await seatWith(table, panels);
  await affect(gm, effectData(table, "Blessed", changes), itemName);
  return gm;
}
