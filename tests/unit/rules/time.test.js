import { describe, expect, test } from "vitest";
import { couldDie, passSpan } from "../../../src/engine/clock.ts";
import { actionsPerMelee, orderValue, resolveOrder, roundEnd, turnOrder } from "../../../src/engine/order.ts";
import { precedence } from "../../../src/rulesets/pulp/precedence.ts";
import { harm } from "../../../src/engine/pools.ts";
import { DAY, HOUR, needsRest, restOnce } from "../../../src/engine/rest.ts";
import { character, ego, modifier, persona, wound } from "./fighters.js";
import { optionsWith, scripted, wait } from "./hosts.js";

describe("the order of turns", () => {
  const names = (entrants, order) =>
    turnOrder(entrants, order)
      .map(({ fighter }) => fighter.name)
      .join("");

  test("auto goes by who fights", () => {
    const casts = [[persona(), persona()], [character()], [persona(), character()], [ego()], []];
    expect(casts.map((cast) => resolveOrder("auto", cast))).toEqual([
      "sides",
      "initiative",
      "precedence",
      "precedence",
      "precedence",
    ]);
    expect(resolveOrder("sides", [ego()])).toBe("sides");
  });

  test("precedence keeps halves, and ignores wounds and pain", () => {
    const fighters = [
      ego({ meat: 45, brawl: 65 }),
      persona({ pstr: 9, dex: 13 }),
      character({ ps: 9, pp: 13, pain: { ps: 5, pp: 5 } }),
    ];
    expect(fighters.map(precedence)).toEqual([1462.5, 1462.5, 1462.5]);
  });

  test("precedence ties go to Brawl, then players, then joining", () => {
    const fighters = [
      ego({ name: "e", meat: 60, brawl: 40 }),
      ego({ name: "d", meat: 40, brawl: 60, side: "referee" }),
      character({ name: "b", ps: 8, pp: 12 }),
      ego({ name: "c", meat: 40, brawl: 60 }),
      ego({ name: "a", meat: 99, brawl: 30, side: "referee" }),
    ];
    expect(
      names(
        fighters.map((fighter) => ({ fighter })),
        "precedence",
      ),
    ).toBe("abcde");
  });

  test("sides puts players first, in order of joining", () => {
    const fighters = [
      ego({ name: "c", side: "referee" }),
      ego({ name: "a" }),
      character({ name: "b", bonuses: { initiative: 9 } }),
    ];
    expect(
      names(
        fighters.map((fighter) => ({ fighter })),
        "sides",
      ),
    ).toBe("abc");
    expect(fighters.map((fighter) => orderValue({ fighter }, "sides"))).toEqual([1, 2, 2]);
  });

  test("initiative ties go to the bonus, then players, then joining", () => {
    const entrant = (name, face, initiative, side = "players") => ({
      fighter: character({ name, side, bonuses: { initiative } }),
      face,
    });
    const entrants = [
      entrant("e", 10, 0, "referee"),
      { fighter: ego({ name: "c" }), face: 10 },
      entrant("d", 10, 0),
      entrant("b", 8, 2, "referee"),
      entrant("a", 12, -1),
    ];
    expect(names(entrants, "initiative")).toBe("abcde");
    expect(entrants[0].fighter.name).toBe("e");
  });

  test("a round is a tick, or under initiative the rest of the melee", () => {
    expect([roundEnd(14, "sides"), roundEnd(14, "initiative"), roundEnd(15, "initiative")]).toEqual([16, 15, 30]);
  });

  test("only a body or initiative limits the actions in a melee", () => {
    const actions = (fighter, order, painful) => actionsPerMelee(fighter, order, optionsWith({ painful }));
    expect([
      actions(ego(), "precedence", false),
      actions(ego(), "precedence", true),
      actions(ego(), "initiative", false),
      actions(character(), "sides", false),
    ]).toEqual([Infinity, 8, 8, 4]);
  });
});

describe("the clock", () => {
  test("passes an idle year in one span, at any pace", () => {
    for (const pace of ["combat", "active", "resting"]) {
      for (const fighter of [
        ego(),
        persona({ family: "alien" }),
        persona({ family: "robot", hps: [1, 30] }),
        character(),
      ]) {
        expect(passSpan(fighter, 0, 365 * DAY, pace, scripted())).toBe(365 * DAY);
      }
    }
  });

  test("runs timed modifiers out, and leaves the others", () => {
    const fighter = ego({ modifiers: [modifier("meat", 5, 10), modifier("eye", 5)] });
    expect(wait(fighter, 0, 9).events).toEqual([]);
    expect(wait(fighter, 9, 30).events).toEqual([{ type: "expired", source: "Gear" }]);
    expect(fighter.modifiers).toEqual([modifier("eye", 5)]);
  });

  test("warns of a death that the worst dice would bring, and changes nothing", () => {
    const fighter = character({ hp: [0, 20], wounds: [wound("neck", "neck")] });
    const risk = (who, to) => couldDie(who, 0, to, "active", optionsWith());
    expect([risk(fighter, 29), risk(fighter, 30), fighter.hp.value]).toEqual([false, true, 0]);
    expect([risk(persona({ hps: [-14, 30] }), 10), risk(character({ hp: [-11, 20] }), 30), risk(ego(), DAY)]).toEqual([
      true,
      false,
      false,
    ]);
  });
});

describe("rest", () => {
  const after = (fighter, seconds, pace = "resting") => (wait(fighter, 0, seconds, {}, { pace }), fighter);

  test("an ego needs eight whole hours", () => {
    expect(after(ego({ guts: [5, 40] }), 8 * HOUR - 1).guts.value).toBe(5);
    expect(after(ego({ guts: [5, 40], mojo: [5, 40] }), 8 * HOUR)).toEqual(ego());
    expect(after(ego({ guts: [5, 40] }), DAY, "active").guts.value).toBe(5);
  });

  test.each([
    ["anthro", "resting", 7, 7],
    ["anthro", "resting", 9, 11],
    ["anthro", "active", 9, 0],
    ["alien", "resting", 9, 18],
    ["alien", "active", 9, 9],
    ["alien", "combat", 9, 0],
    ["robot", "resting", 9, 0],
  ])("an %s, %s for %i days, heals %i", (family, pace, days, healed) => {
    expect(after(persona({ family, hps: [1, 30] }), days * DAY + HOUR, pace).hps.value).toBe(1 + healed);
  });

  test("a character heals 2 HP and 4 SDC a day", () => {
    expect(after(character({ hp: [1, 20], sdc: [1, 20] }), 3 * DAY)).toMatchObject({
      hp: { value: 7 },
      sdc: { value: 13 },
      rested: 3 * DAY,
    });
  });

  test("harm, being up and about, and blood loss break a rest", () => {
    const rested = (changes) => character({ hp: [9, 20], rested: HOUR, ...changes });
    const [scratched, struck, bleeding] = [rested(), rested(), rested({ wounds: [wound("neck", "neck")] })];
    harm(scratched, "hp", 0, "harm", scripted());
    harm(struck, "hp", 1, "harm", scripted());
    expect([scratched, struck, after(rested(), 1, "active"), after(bleeding, 1)].map((who) => who.rested)).toEqual([
      HOUR,
      0,
      0,
      0,
    ]);
  });

  test("is needed only while it has something to give", () => {
    const needy = [
      ego({ mojo: [1, 9] }),
      ego({ pain: { iq: 1 } }),
      character({ sdc: [1, 9] }),
      character({ hp: [1, 9] }),
    ];
    const sound = [ego(), ego({ mojo: [1, 9], mojoFrozen: true }), persona(), character()];
    expect([needy.every(needsRest), sound.some(needsRest)]).toEqual([true, false]);
  });

  test("one period at a time comes to the same as the clock", () => {
    const fighters = [
      ego({ guts: [1, 40] }),
      character({ hp: [1, 20] }),
      ...["anthro", "alien"].map((family) => persona({ family, hps: [1, 30] })),
    ];
    for (const fighter of [...fighters, character({ hp: [-11, 20] })]) {
      const byClock = after(structuredClone(fighter), 9 * DAY);
      for (let day = 0; day < 9; day += 1) restOnce(fighter, scripted());
      expect(fighter).toEqual(byClock);
    }
  });
});

test("a dying anthro loses a point on every fifth tick, however the wait is cut", () => {
  const after = (seconds) => {
    const fighter = persona({ hps: [-1, 30], dyingTicks: 2 });
    wait(fighter, 0, seconds);
    return [fighter.hps.value, fighter.dyingTicks];
  };
  expect([5, 6, 9, 16].map(after)).toEqual([
    [-1, 4],
    [-2, 0],
    [-2, 1],
    [-3, 0],
  ]);
  expect(passSpan(persona({ hps: [-1, 30], dyingTicks: 2 }), 0, 60, "combat", scripted())).toBe(6);
});

test.each([
  ["a character", character({ hp: [5, 20], sdc: [5, 20] }), ["rest", "rest"]],
  ["an alien", persona({ family: "alien", hps: [5, 30] }), ["rest", "time"]],
  ["a robot", persona({ family: "robot", hps: [5, 30] }), []],
])("a day's rest for %s names the cause of each gain", (_, fighter, causes) => {
  const host = scripted();
  restOnce(fighter, host);
  expect(host.events.map(({ cause }) => cause)).toEqual(causes);
});

test("an ego's precedence counts Meat and Brawl as they are, gear included", () => {
  expect(precedence(ego({ meat: 43, brawl: 61, modifiers: [modifier("brawl", 2)] }))).toBe(1354.5);
});
