import type { Fight } from "../src/files/fight.ts";
import { toNewActor, type NewItem } from "../src/files/stored/from-fighter.ts";
import { POOLS } from "../src/rulesets/index.ts";
import type { Fighter } from "../src/engine/fighter.ts";
import { stockIcon } from "../src/foundry/documents/stock-icons.ts";
import type { Data } from "./common/objects.ts";
import { idFor } from "./server/worlds.ts";

export interface Staging {
  scene: string;
  /** By fighter: the user who owns it. Otherwise Player 1 owns the players' side. */
  owners?: Record<string, string | null>;
  /** The referee's tokens show their names to everyone. */
  namesShown?: boolean;
  /** By fighter: the name of an icon in the built system. Otherwise it has its type's. */
  portraits?: Record<string, string>;
  /** How many reloads are carried for each weapon that has ammunition. Otherwise reloading uses nothing. */
  reloads?: number;
}

export interface Staged {
  actors: Data[];
  tokens: Data[];
  combatants: Data[];
}

const DISPLAY = { ownerHover: 20, owner: 40, always: 50 };
const icon = (name: string): string => `systems/fracas/icons/${name}.svg`;

function tokenLook(fighter: Fighter, img: string, linked: boolean, nameShown: boolean): Data {
  const [first, second = null] = POOLS[fighter.type];
  return {
    name: fighter.name,
    actorLink: linked,
    sight: { enabled: linked },
    texture: { src: img },
    disposition: fighter.side === "players" ? 1 : -1,
    displayName: nameShown ? DISPLAY.always : DISPLAY.owner,
    displayBars: DISPLAY.owner,
    bar1: { attribute: first },
    bar2: { attribute: second },
  };
}

/** `idFor(name)`, unless an earlier fighter has that: an id keeps only 16 of a name's letters and digits. */
function freeId(name: string, { actors }: Staged): string {
  let id = idFor(name);
  for (let count = 2; actors.some(({ _id }) => _id === id); count += 1) id = idFor(`${count}x${name}`);
  return id;
}

function withAmmunition(item: NewItem, quantity: number): NewItem[] {
  if (item.type !== "weapon" || !item.system.ammo?.max) return [item];
  const name = `${item.name} ammunition`;
  const { ruleset } = item.system;
  return [
    { ...item, system: { ...item.system, reloadsFrom: name } },
    { name, type: "gear", sort: item.sort, system: { ruleset, slot: "inventory", quantity } },
  ];
}

/** A fight's fighters as stored documents, with ids made from their names. Only owned fighters' tokens are linked. */
export function stageFight({ fighters }: Pick<Fight, "fighters">, staging: Staging): Staged {
  const { scene, owners = {}, namesShown = true, portraits = {}, reloads } = staging;
  const staged: Staged = { actors: [], tokens: [], combatants: [] };
  const placed = { players: 0, referee: 0 };
  for (const fighter of fighters) {
    const { name, side, type } = fighter;
    const _id = freeId(name, staged);
    const owner = name in owners ? owners[name] : side === "players" ? "Player 1" : null;
    const img = icon(portraits[name] ?? type);
    const look = tokenLook(fighter, img, Boolean(owner), namesShown || side === "players");
    const actor = toNewActor(fighter, "Armour");
    const carried = reloads === undefined ? actor.items : actor.items.flatMap((item) => withAmmunition(item, reloads));
    const items = carried.map((item, index) => ({
      ...item,
      _id: idFor(`item${index}x`),
      img: icon(stockIcon(item.type, item.system)),
    }));
    const ownership = owner ? { [idFor(owner)]: 3 } : {};
    const place = (placed[side] += 1) - 1;
    const [x, y] = [(side === "players" ? 100 : 400) + 100 * Math.floor(place / 4), 100 + 150 * (place % 4)];
    staged.actors.push({ ...actor, _id, img, items, ownership, prototypeToken: look } as Data);
    staged.tokens.push({ ...look, _id, actorId: _id, x, y });
    staged.combatants.push({ _id, tokenId: _id, actorId: _id, sceneId: scene });
  }
  return staged;
}
