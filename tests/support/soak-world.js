// The soak's fighters and encounters.
import { idFor, SCENE_ID } from "./index.js";
import { tokenUuid, worldFromFight } from "./play.js";

export const AMMUNITION = 100_000;
export const TALLY_START = 500_000;

const large = { value: TALLY_START, max: 2 * TALLY_START };
const body = {
  type: "character",
  sdc: 40,
  attacks: 8,
  iq: 30,
  me: 30,
  ma: 30,
  ps: 30,
  pp: 30,
  pe: 30,
  pb: 30,
  spd: 30,
};

/** Anvil and Post are never attacked, so only the tally's harm and healing move their pools. */
const FIGHTERS = [
  { name: "Ada", type: "ego", guts: 50_000 },
  { name: "Bo", type: "persona", hps: 50_000 },
  { name: "Cass", ...body, hp: 20_000, bonuses: { pain: 6 } },
  { name: "Anvil", type: "persona", hps: large },
  { name: "Thug", type: "ego", side: "referee", guts: 50_000 },
  { name: "Droid", type: "persona", side: "referee", hps: 50_000 },
  { name: "Guard", ...body, side: "referee", hp: 20_000, bonuses: { pain: 6 }, armour: { ar: 10, sdc: 300 } },
  { name: "Post", ...body, side: "referee", hp: large },
];

export const OWNERS = { Ada: "Player 1", Bo: "Player 2", Cass: "Player 3", Anvil: "Player 3" };
export const TALLIED = { Anvil: "hps", Post: "hp" };

/** Cass and Anvil are in both. Thug and Twin are unlinked tokens of one actor. */
export const ENCOUNTERS = {
  precedence: ["Ada", "Cass", "Anvil", "Thug", "Twin", "Droid"],
  initiative: ["Bo", "Cass", "Anvil", "Guard", "Post"],
};

export const NAMES = [...new Set(Object.values(ENCOUNTERS).flat())];

/** The key by which requests and journals name a fighter. */
export const keyOf = (name) => (name in OWNERS ? `Actor.${idFor(name)}` : tokenUuid(name));

export function soakWorld() {
  const weapons = [{ name: "Gun", kind: "powered", damage: "2d6", ammo: AMMUNITION, pv: 8 }];
  const fighters = FIGHTERS.map((fighter) => ({ ...fighter, weapons }));
  const world = worldFromFight({ fighters }, { owners: OWNERS, encounter: false });
  const { tokens } = world.scenes[0];
  tokens.push({ ...tokens.find(({ name }) => name === "Thug"), _id: idFor("Twin"), name: "Twin" });
  return world;
}

export function encounterData() {
  const combatant = (name) => ({
    tokenId: idFor(name),
    actorId: idFor(name === "Twin" ? "Thug" : name),
    sceneId: SCENE_ID,
  });
  return Object.entries(ENCOUNTERS).map(([order, names]) => ({
    scene: SCENE_ID,
    system: { order },
    combatants: names.map(combatant),
  }));
}
