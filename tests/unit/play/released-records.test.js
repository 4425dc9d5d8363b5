import { expect, test } from "vitest";
import { expectReplayed, halve, poolOfEach, turns, twoBleeding } from "./going-back.js";
import { ego, tableOf } from "./table.js";

const ENTRY_KEYS = ["kind", "record", "changes", "undo", "steps", "round", "key", "fighter", "options"];

/** Leaves a table's cards, journal and fighters with only what release 1.0 stored. */
function asReleased({ world, encounter: { system } }) {
  for (const actor of world.actors.values()) actor.cutOffs = [];
  for (const card of world.cards.values()) {
    delete card.dependents;
    for (const fighter of card.fighters) for (const key of ["began", "undone"]) delete fighter[key];
  }
  for (const [number, text] of Object.entries(system.journal)) {
    const fields = Object.entries(JSON.parse(text)).filter(([key]) => ENTRY_KEYS.includes(key));
    system.journal[number] = JSON.stringify(Object.fromEntries(fields));
  }
}

test("a released card is undone with what depends on it, and redone", async () => {
  const { table, hit } = await twoBleeding();
  asReleased(table);
  await table.undo(hit, { force: true });
  expect(poolOfEach(table, "hp")).toEqual([20, 20, 12]);
  await table.redo(hit);
  expect(poolOfEach(table, "hp")).toEqual([20, 11, 12]);
  expectReplayed(table);
});

test("a released card is overruled", async () => {
  const { table, hit } = await twoBleeding();
  asReleased(table);
  await halve(table, hit, { force: true });
  expect(poolOfEach(table, "hp")).toEqual([20, 18, 12]);
});

test("a card that the release had undone is redone with its dice", async () => {
  const { table, hit } = await twoBleeding();
  await table.undo(hit, { force: true });
  asReleased(table);
  await table.redo(hit);
  expect([table.fighter("Kit").hp, table.fighter("Ash").ammo.Pistol]).toEqual([15, 4]);
});

test("a round that the release had rewound ends again with its dice", async () => {
  const { table } = await twoBleeding();
  await table.turn("previousRound");
  asReleased(table);
  await table.turn("nextRound");
  expect(poolOfEach(table, "hp")).toEqual([20, 11, 12]);
});

test("released ticks that made no card are rewound and gone over again exactly", async () => {
  const table = await tableOf([ego("Ash"), ego("Feyd")]);
  await table.turn("start");
  await table.harm("Feyd", 30);
  await turns(table, "nextRound", 19);
  await table.harm("Feyd", 12);
  asReleased(table);
  await turns(table, "previousRound", 10);
  expect(table.fighter("Feyd").guts).toBe(-2);
  await turns(table, "nextRound", 10);
  expect(table.fighter("Feyd").guts).toBe(-1);
});

test("passed time that the release rewound and dropped from the clock is redone once the clock is back there", async () => {
  const { table } = await twoBleeding();
  const passed = await table.passTime(15, { rolls: { bleed: [2, 1] } });
  await table.turn("previousTurn");
  asReleased(table);
  table.encounter.system.clock[2] = [];
  await table.turn("nextRound");
  await table.redo(passed);
  expect([poolOfEach(table, "hp"), table.tracker.seconds]).toEqual([[20, 9, 11], 30]);
});
