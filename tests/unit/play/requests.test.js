import { describe, expect, test } from "vitest";
import { readRequest } from "../../../src/play/requests.ts";
import { turnLabel } from "../../../src/play/turns/turn-state.ts";
import { localize } from "./memory-world.js";
import { ego, FIGHT, persona, PISTOL, tableOf } from "./table.js";

const declaration = {
  attacker: "Ash",
  weapon: "Pistol",
  targets: ["Kit"],
  shots: 1,
  modifier: 0,
  aim: null,
  rolls: [],
};
const attack = (parts) => ({ kind: "attack", attacks: [{ ...declaration, ...parts }] });
const harm = (amount, pool = "life") => ({ kind: "tool", targets: ["Kit"], tool: { name: "harm", pool, amount } });
const requestFor = (intent, parts) => ({
  id: "a".repeat(16),
  intent,
  mode: "public",
  ownDice: false,
  force: false,
  ...parts,
});

function problemWith(sent) {
  try {
    readRequest({ localize }, sent);
  } catch ({ problem }) {
    return problem;
  }
  return null;
}

describe("a request's form", () => {
  test("is the released one, which a client may have left in its outbox", () => {
    expect(problemWith(requestFor(attack({ modifier: 5, aim: "head" })))).toBeNull();
  });

  test.each([[undefined], [null], [7], ["attack"], [[]], [{}], [{ id: { toString: 1 } }]])("is not %j", (sent) => {
    expect(problemWith(sent).key).toBe("malformed");
  });

  test.each([
    ["id", 'it cannot be "short"', requestFor(attack(), { id: "short" })],
    ["mode", 'it must be one of public, gm, blind, self, not "loud"', requestFor(attack(), { mode: "loud" })],
    ["intent", "it takes named values in braces, not null", requestFor(null)],
    ["kind", expect.stringMatching(/^it must be one of .*attack, .*, not "explode"$/), requestFor({ kind: "explode" })],
    ["attacks", "it must not be empty", requestFor({ kind: "attack", attacks: [] })],
    ["shots", "it must be at least 1, not 0", requestFor(attack({ shots: 0 }))],
    ["modifier", 'it must be a whole number, not "7"', requestFor(attack({ modifier: "7" }))],
    ["targets", "it must not be empty", requestFor(attack({ targets: [] }))],
    ["rolls", "it cannot be this list", requestFor(attack({ rolls: [["strike", 20, 21]] }))],
    ["targets", "its length must be at most 200", requestFor(attack({ targets: Array(201).fill("Kit") }))],
    ["amount", "it must be at least 0, not -5", requestFor(harm(-5))],
    ["amount", "it must be a whole number, not 0.5", requestFor(harm(0.5))],
    ["amount", "it must be a whole number, not NaN", requestFor(harm(NaN))],
    ["amount", "it must be at most 100000, not 1000000000", requestFor(harm(1e9))],
    ["amount", "it is missing", requestFor(harm())],
  ])("is refused in plain words for a bad %s (%#)", (field, reason, sent) => {
    expect(problemWith(sent)).toMatchObject({ key: "malformed", data: { field, reason } });
  });

  test("has a refusal of its own for too long a wait", () => {
    const intent = { kind: "passTime", seconds: 1e10, resting: false, encounter: null };
    expect(problemWith(requestFor(intent)).key).toBe("tooLong");
  });
});

describe("a player who owns neither fighter, and claims a GM's overrule,", () => {
  async function refusalOf(intent) {
    const fighters = [ego("Ash", { side: "players", brawl: 90, weapons: [PISTOL] }), ego("Kit", { side: "players" })];
    const table = await tableOf(fighters, { settings: { automation: "ask" } });
    await table.turn("start");
    const card = await table.attack("Ash", "Kit", { rolls: { strike: 10 } });
    const sent = { card, part: 0, encounter: FIGHT, from: turnLabel(table.encounter), ...intent };
    return table.request(sent, { as: "Player 2", force: true }).catch(({ problem }) => problem.key);
  }
  const turns = (...moves) => moves.map((move) => ({ kind: "turn", move }));
  const named = (...intents) => intents.map((intent) => [intent.move ?? intent.tool?.name ?? intent.kind, intent]);

  test.each(
    named(
      attack(),
      harm(5),
      ...turns("nextTurn", "pass", "delay"),
      { kind: "use", fighter: "Ash", item: "Pistol", targets: [], modifier: 0, rolls: [] },
      { kind: "move", fighter: "Ash", item: "Pistol", slot: "inventory" },
      { kind: "reload", fighter: "Ash", item: "Pistol" },
      { kind: "answer", reply: { kind: "usual" }, rolls: [] },
      { kind: "place", points: {} },
    ),
  )("cannot act for them: %s", async (_, intent) => {
    expect(await refusalOf(intent)).toBe("notYours");
  });

  test.each(
    named(
      { kind: "undo" },
      { kind: "redo" },
      ...turns("nextRound", "previousTurn", "previousRound"),
      { kind: "overrule", change: { kind: "die", roll: 0, face: 1 } },
      { kind: "tool", targets: ["Kit"], tool: { name: "condition", condition: "dead", active: true } },
      { kind: "lineup", combatants: ["Ash"], change: "refund" },
      { kind: "passTime", seconds: 60, resting: false },
    ),
  )("cannot do a GM's job: %s", async (_, intent) => {
    expect(await refusalOf(intent)).toBe("gmOnly");
  });
});

describe("harm to a pool", () => {
  const mixed = () => tableOf([ego("Ash"), persona("Kit")]);

  test("that the target lacks is refused", async () => {
    await expect((await mixed()).harm("Kit", 5, { pool: "mojo" })).rejects.toThrow("Kit has no Mojo.");
  });

  test("that only some of the targets have falls on those", async () => {
    const table = await mixed();
    await table.harm(["Ash", "Kit"], 5, { pool: "mojo" });
    expect([table.fighter("Ash").mojo, table.fighter("Kit").hps]).toEqual([35, 30]);
  });
});
