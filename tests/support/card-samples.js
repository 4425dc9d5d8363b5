// Stored cards of every kind, which between them hold every type of event.
import { idFor } from "./index.js";

const ref = (name, type, rest) => ({
  key: `Actor.${idFor(name)}`,
  name,
  type,
  npc: false,
  alias: null,
  hidden: false,
  changes: [],
  ...rest,
});
const part = (fighter, events, rolls = []) => ({
  fighter,
  stage: 8,
  done: true,
  question: null,
  rolls,
  choices: {},
  events,
  factor: 1,
});
const pool = (name, from, to, cause = "hit") => ({ type: "pool", pool: name, from, to, cause });
const gains = (gained, rest) => ({ type: "conditions", gained, lost: [], shocked: [], ...rest });
const roll = (face, working, needs, success) => ({
  face,
  working,
  total: working.reduce((sum, [, amount]) => sum + amount, face),
  needs,
  success,
});
const strike = (sides, outcome, rest) => ({
  type: "strike",
  sides,
  conversion: null,
  cap: null,
  critical: false,
  ...outcome,
  ...rest,
});
const attack = (name, kind, rest) => ({
  kind: "attack",
  weapon: { id: "w", name, kind },
  area: false,
  modifier: 0,
  aim: null,
  ...rest,
});
const time = (from, to, rest) => ({ kind: "time", from, to, pace: "combat", round: null, passed: false, ...rest });

export function cardMessage(action, fighters, parts, rest) {
  const system = {
    action,
    fighters,
    parts,
    overrules: [],
    status: "done",
    sender: idFor("Deleted user"),
    mode: "public",
    ...rest,
  };
  return { type: "card", speaker: { alias: "Fracas" }, system };
}

const [VERA, ASH, KIT] = [ref("Vera", "ego"), ref("Ash", "character"), ref("Kit", "character")];
const [GONE, WARDEN] = [ref("Long gone", "ego"), ref("Warden", "persona")];
const bleeding = (kind, sides, face, from) => [
  { type: "bleed", wound: kind, kind, sides, face },
  pool("hp", from, from - face, kind),
];

export const SAMPLES = [
  cardMessage(
    attack("Sabre", "melee", { modifier: 2, aim: "chest" }),
    [ASH, KIT],
    [
      part(
        1,
        [
          strike(
            20,
            roll(
              20,
              [
                ["pp", 2],
                ["modifier", 2],
              ],
              5,
              true,
            ),
            { critical: true },
          ),
          { type: "defence", kind: "parry", sides: 20, ...roll(11, [["bonus", 1]], 24, false) },
          { type: "armour", ar: 12, total: 24, stops: false },
          { type: "rollWithBlow", ...roll(20, [], 24, true) },
          {
            type: "damage",
            dice: [
              [8, 7],
              [8, 8],
            ],
            working: [
              ["dice", 15],
              ["ps", 3],
              ["doubled", 18],
              ["halved", -18],
            ],
            total: 18,
          },
          { type: "location", face: 35, margin: 12, rolled: "leftArm", location: "chest" },
          { type: "depth", face: 9, chance: 18, deep: true },
          { type: "wound", face: 30, wound: "lungs", damage: 18 },
          { type: "pain", loss: 12, ...roll(5, [["me", 1]], 18, false) },
          pool("hp", 40, 22),
          { type: "disabled", location: "chest" },
          gains(["bleeding", "shock"], { shocked: ["pe", "spd"] }),
        ],
        [
          ["strike", 20, 20],
          ["defence", 20, 11],
          ["damage", 8, 7],
          ["damage", 8, 8],
          ["rollWithBlow", 20, 20],
          ["location", 100, 35],
          ["deep", 100, 9],
          ["wound", 100, 30],
          ["pain", 20, 5],
        ],
      ),
    ],
    { overrules: [{ kind: "die", part: 0, purpose: "strike", sides: 20, from: 3, to: 20 }] },
  ),
  cardMessage(
    attack("Revolver", "powered"),
    [VERA, WARDEN, GONE],
    [
      part(
        1,
        [
          strike(1000, roll(607, [["edge", 200]], 700, true), {
            conversion: { working: [["eye", 70]], from: 70, edge: 20 },
          }),
          { type: "ammo", left: 2 },
          {
            type: "damage",
            dice: [
              [6, 5],
              [6, 6],
            ],
            working: [["dice", 11]],
            total: 11,
          },
          pool("hps", 6, -5),
          { type: "robotReset", value: 94, max: 99 },
        ],
        [
          ["strike", 1000, 607],
          ["damage", 6, 5],
          ["damage", 6, 6],
        ],
      ),
      part(
        2,
        [{ type: "strikeUnder", face: 88, working: [["eye", 70]], needs: 70, success: false, conversion: null }],
        [["strike", 100, 88]],
      ),
      part(2, [{ type: "refused", reason: "empty" }]),
      part(2, [{ type: "stopped", reason: "gone" }]),
    ],
  ),
  cardMessage(
    attack("Knife", "melee"),
    [VERA, KIT, GONE],
    [
      part(
        2,
        [
          strike(20, roll(9, [], 5, true)),
          { type: "undefended" },
          { type: "retargeted", from: 1 },
          {
            type: "damage",
            dice: [[10, 5]],
            working: [
              ["dice", 5],
              ["hand", -3],
              ["weapon", 4],
            ],
            total: 6,
          },
          pool("guts", 4, -2),
          gains(["unconscious"]),
        ],
        [
          ["strike", 20, 9],
          ["damage", 10, 5],
        ],
      ),
    ],
    { status: "undone", overrules: [{ kind: "retarget", part: 0, from: 1, to: 2 }] },
  ),
  cardMessage(
    { kind: "ability", ability: { name: "Dread", effect: "harm" }, modifier: 0 },
    [VERA, GONE, KIT],
    [
      part(
        0,
        [
          { type: "check", sides: 100, face: 31, working: [["cool", 55]], needs: 55, success: true },
          pool("mojo", 30, 28, "cost"),
        ],
        [["check", 100, 31]],
      ),
      part(
        1,
        [
          { type: "damage", dice: [[8, 8]], working: [["dice", 8]], total: 8 },
          pool("mojo", -4, -12, "harm"),
          { type: "nutsoid", neurosis: 4 },
          { type: "modified", key: "eye", amount: -10, seconds: 90 },
          gains(["nutsoid"], { lost: ["comatose"] }),
        ],
        [
          ["damage", 8, 8],
          ["neurosis", 10, 4],
        ],
      ),
      part(2, [{ type: "noSuchPool", pool: "mojo" }]),
    ],
  ),
  cardMessage({ kind: "move", item: "w", name: "Crowbar", slot: "wielded" }, [VERA], [part(0, [])]),
  cardMessage(
    { kind: "reload", item: "w", name: "Revolver", shots: 6, from: null },
    [VERA],
    [part(0, [{ type: "ammo", left: 6 }])],
  ),
  cardMessage(
    { kind: "check", of: "attribute", label: "cool" },
    [VERA],
    [
      part(
        0,
        [{ type: "check", sides: 100, face: 72, working: [["cool", 55]], needs: 55, success: false }],
        [["check", 100, 72]],
      ),
    ],
  ),
  cardMessage(
    { kind: "tool", tool: { name: "hazard", amount: 9, deepChance: 50 } },
    [KIT, ASH],
    [
      part(0, [
        { type: "location", face: 2, margin: 0, rolled: "head", location: "head" },
        pool("hp", 22, 13),
        { type: "iqLost", points: 4 },
      ]),
      part(1, [pool("hp", 30, 21), { type: "eyeLost", eyesLost: 1 }, gains(["blind"])]),
    ],
  ),
  cardMessage(
    { kind: "tool", tool: { name: "settle" } },
    [WARDEN],
    [
      part(0, [
        {
          type: "malfunction",
          face: 80,
          part: "sensors",
          losses: [
            ["awe", 6, 2],
            ["int", 1, 0],
          ],
        },
      ]),
    ],
  ),
  cardMessage(
    time(0, 15, { round: 1 }),
    [KIT, ASH, VERA],
    [
      part(0, [
        ...bleeding("lungs", 4, 3, 22),
        ...bleeding("kidneys", 4, 1, 19),
        { type: "coma", face: 41, working: [["base", 50]], needs: 50, success: true },
        { type: "recovery", points: { pe: 1, spd: 1 } },
      ]),
      part(1, [...bleeding("neck", 8, 7, 5), gains(["coma"])]),
      part(2, [{ type: "expired", source: "Dread" }]),
    ],
  ),
  cardMessage(
    time(0, 93_600, { pace: "resting", passed: true }),
    [KIT, VERA],
    [
      part(0, [
        { type: "bled", kind: "heart", wound: "a", melees: 17, total: 58 },
        pool("hp", 40, -18, "heart"),
        gains(["dead"]),
      ]),
      part(1, [
        pool("guts", 12, 40, "rest"),
        ...["woundsClosed", "treated", "intervention", "mortified"].map((type) => ({ type })),
      ]),
    ],
  ),
];

/** A melee's end at which this many of the GM's fighters bleed, and then Kit. */
export function crowdedSummary(count) {
  const fighters = [
    ...Array.from({ length: count }, (_, index) => ref(`Thug ${index + 1}`, "character", { npc: true })),
    KIT,
  ];
  return cardMessage(
    time(0, 15, { round: 1 }),
    fighters,
    fighters.map((_, index) => part(index, bleeding("heart", 6, 2, 20))),
  );
}
