// A world for the tests of cards, with a fighter of each type on each side.
import { emptyWorld, idFor, SCENE_ID } from "./index.js";

export const ODD_NAME = `O'Neil's 3" <b>Gun</b> & Co`;

const item = (name, type, system) => ({ _id: idFor(name), name, type, system });
const pool = (value, max = value) => ({ value, max });
const gun = (name, ruleset, damage, rest) => item(name, "weapon", { ruleset, kind: "powered", damage, ...rest });

function actor(name, type, owner, system, items = []) {
  return { _id: idFor(name), name, type, ownership: owner ? { [idFor(owner)]: 3 } : {}, system, items };
}

const ACTORS = [
  actor("Vera", "ego", "Player 1", { attributes: { meat: 45, brawl: 60, eye: 70 }, guts: pool(40), mojo: pool(30) }, [
    item("Knife", "weapon", { damage: "+4" }),
    gun("Revolver", "pulp", "2d6", { ammo: pool(1, 6) }),
    gun("Grenade", "pulp", "1d8", { area: true }),
    item("Dread", "ability", {
      kind: "psionic",
      use: { value: 70, effect: "harm", pool: "mojo", amount: "1d8", cost: 2 },
    }),
    item("Ritual", "ability", { kind: "magic", use: { value: 70, turns: 3 } }),
  ]),
  actor("Paul", "ego", "Player 2", { guts: pool(40), mojo: pool(20) }),
  actor("Okra", "persona", "Player 1", { class: "mercenary", hps: pool(38) }, [gun("Rifle", "exp", "1d10")]),
  actor("Ash", "character", "Player 1", { hp: pool(30), sdc: pool(30) }, [
    gun("Pistol", "painful", "3d6"),
    item("Sabre", "weapon", { ruleset: "painful", damage: "2d4" }),
  ]),
  actor("Kit", "character", "Player 2", {
    level: 2,
    hp: pool(40),
    sdc: pool(30),
    attributes: { iq: 14, me: 14, spd: 6 },
  }),
  actor("Grimsby", "ego", null, { attributes: { meat: 45, brawl: 83 }, guts: pool(97) }, [
    item("Cosh", "weapon", { damage: "+2" }),
    item("Coat", "armour", { value: 3 }),
  ]),
  actor("Warden", "persona", null, { family: "robot", ar: 687, hps: pool(94) }),
  actor("Brutus", "character", null, { hp: pool(91), sdc: pool(89) }, [
    item("Mail", "armour", { ruleset: "painful", ar: 17, sdc: pool(79) }),
  ]),
  actor("Lurker", "ego", null, { guts: pool(25) }),
  actor(ODD_NAME, "ego", "Player 1", {}, [gun(ODD_NAME, "pulp", "1d6")]),
];

/**
 * Player 1 owns Vera, Okra, Ash and the oddly named ego, and Player 2 owns Paul and Kit. The others are the GM's and hide
 * their names, and Lurker is hidden. `fighting` names those in an encounter that has not begun. A world starts sooner
 * if `only` names the few who are wanted.
 */
export function cardWorld({ settings = {}, fighting = [], messages = [], only } = {}) {
  const actors = ACTORS.filter(({ name }) => only?.includes(name) ?? true);
  const tokens = actors.map(({ _id, name }, index) => ({
    _id,
    name,
    actorId: _id,
    actorLink: true,
    x: 100 + 200 * (index % 5),
    y: 200 * Math.floor(index / 5),
    hidden: name === "Lurker",
  }));
  const combatants = fighting.map(idFor).map((_id) => ({ _id, tokenId: _id, actorId: _id, sceneId: SCENE_ID }));
  const named = Object.entries({ welcomed: true, ...settings });
  return emptyWorld({
    actors,
    tokens,
    messages,
    combats: fighting.length > 0 ? [{ _id: idFor("Fight"), scene: SCENE_ID, active: true, combatants }] : [],
    settings: Object.fromEntries(named.map(([key, value]) => [`fracas.${key}`, value])),
  });
}

export function poolValue(page, name, key) {
  return page.evaluate(([id, poolName]) => game.actors.get(id).system[poolName].value, [idFor(name), key]);
}

/** Everything that a card's message could show: its text, and each attribute that a person or a screen reader meets. */
export function everyWord(card) {
  return card.evaluate((root) => {
    const elements = [
      ...root.closest("[data-message-id]").querySelectorAll(":is(.message-sender, .fracas-card), .fracas-card *"),
    ];
    const drawing = /^(d|y|r|transform|viewBox)$/;
    const attributes = elements.flatMap((each) => [...each.attributes].filter(({ name }) => !drawing.test(name)));
    return [...elements.map((each) => each.textContent), ...attributes.map(({ value }) => value)]
      .join(" ")
      .replace(/\s+/g, " ");
  });
}
