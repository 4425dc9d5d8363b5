import type { Faces } from "../../../files/journal.ts";

export interface Example {
  id: "pulp" | "exp" | "painful";
  /** As in a fight file. */
  fighters: object[];
  /** The order before the fight begins. */
  order: string[];
  /** `dodge` is answered by a click on the card. */
  attacks: { by: string; on: string; dodge?: true; faces: Faces }[];
  /** The faces of the first round's end, if it is played. */
  roundEnd?: Faces;
  /** By fighter: part of what a replay reports at the end. */
  end: Record<string, Record<string, unknown>>;
}

/** The rulebooks' worked examples, with our own names, and a wound that runs on the clock. */
export const EXAMPLES: readonly Example[] = [
  {
    id: "pulp",
    fighters: [
      {
        name: "Rival",
        type: "ego",
        side: "referee",
        meat: 45,
        brawl: 70,
        weapons: [{ name: "Knife", damage: "+4", toHit: 5 }],
      },
      { name: "Hero", type: "ego", brawl: 65, weapons: [{ name: "Knife", damage: "+3" }] },
    ],
    order: ["Hero", "Rival"],
    attacks: [
      { by: "Hero", on: "Rival", faces: { strike: [52], defence: [34] } },
      { by: "Rival", on: "Hero", dodge: true, faces: { strike: [45], defence: [62], damage: [5] } },
    ],
    end: { Hero: { guts: 34 }, Rival: { guts: 40 } },
  },
  {
    id: "exp",
    fighters: [
      { name: "Alien", type: "persona", side: "referee", family: "alien", ar: 880, hps: 43 },
      { name: "Merc", type: "persona", class: "mercenary", level: 4, weapons: [{ name: "Sword", damage: "1-8" }] },
      {
        name: "Bio",
        type: "persona",
        class: "biologist",
        level: 5,
        weapons: [{ name: "Rifle", kind: "powered", damage: "5-50", ammo: 45 }],
      },
    ],
    order: ["Merc", "Bio", "Alien"],
    attacks: [
      { by: "Merc", on: "Alien", faces: { strike: [679] } },
      { by: "Merc", on: "Alien", faces: { strike: [680], damage: [4] } },
      { by: "Bio", on: "Alien", faces: { strike: [805], damage: [8, 5, 9, 10, 4] } },
    ],
    end: { Alien: { hps: 3 }, Bio: { ammo: { Rifle: 44 } } },
  },
  {
    id: "painful",
    fighters: [
      {
        name: "Gunman",
        type: "character",
        side: "referee",
        weapons: [{ name: "Pistol", kind: "powered", damage: "3d6", ammo: 6 }],
      },
      { name: "Victim", type: "character", side: "referee", hp: 30, sdc: 30 },
    ],
    order: ["Gunman", "Victim"],
    attacks: [
      {
        by: "Gunman",
        on: "Victim",
        faces: { strike: [15], defence: [9], damage: [3, 2, 2], location: [7], deep: [99], pain: [6] },
      },
    ],
    roundEnd: { bleed: [8] },
    end: { Victim: { hp: 17, sdc: 28, wounds: ["neck"], conditions: ["bleeding"] }, Gunman: { ammo: { Pistol: 5 } } },
  },
];
