import { dragActor, dragEntry, notifications, toggleCombat, tracker } from "../support/face.js";
import { emptyWorld, expect, idFor, test } from "../support/index.js";
import { actorData, FEYD, PAUL } from "../support/tracker-fights.js";
import { dropOnTracker, row, rowNames, rows } from "../support/tracker.js";

const actors = [actorData(PAUL), actorData(FEYD)];
const tokenOf = (name, rest) => ({ name, actorId: idFor(name), actorLink: name === "Paul", ...rest });
const tokensAt = (table) => table.snapshot().scenes[0].tokens;
const harm = (gm, name, amount) =>
  gm.evaluate(([who, points]) => game.fracas.harm(game.actors.getName(who), points), [name, amount]);

test("a dropped actor takes its spare token, then new ones in free squares, and a linked one joins once", async ({
  table,
}) => {
  await table.start({ world: emptyWorld({ actors, tokens: [tokenOf("Paul"), tokenOf("Feyd", { x: 800, y: 300 })] }) });
  const gm = await table.seat();
  await dragActor(gm, "Feyd", tracker(gm));
  await toggleCombat(gm, "Paul");
  await expect(rowNames(gm)).toHaveText(["Paul", "Feyd"]);
  expect(tokensAt(table)).toHaveLength(2);
  await dragActor(gm, "Paul", tracker(gm));
  await expect(notifications(gm)).toContainText(["Already in the fight: Paul"]);
  await dragActor(gm, "Feyd", tracker(gm));
  await dragActor(gm, "Feyd", tracker(gm));
  await expect(rowNames(gm)).toHaveText(["Paul", "Feyd", "Feyd", "Feyd"]);
  expect(new Set(tokensAt(table).map(({ x = 0, y = 0 }) => `${x} ${y}`)).size).toBe(4);
  expect(table.snapshot().actors).toHaveLength(2);
});

test("two drops at once make one encounter, with a token each", async ({ table }) => {
  await table.start({ world: emptyWorld({ actors, tokens: [tokenOf("Feyd")] }) });
  const gm = await table.seat();
  table.delay(gm, 100);
  for (const name of ["Feyd", "Feyd", "Paul", "Paul"])
    await dropOnTracker(gm, { type: "Actor", uuid: `Actor.${idFor(name)}` });
  await expect(notifications(gm)).toContainText(["Already in the fight: Paul"]);
  await expect(rowNames(gm)).toHaveText(["Paul", "Feyd", "Feyd"]);
  expect(table.snapshot().combats).toHaveLength(1);
  expect(tokensAt(table)).toHaveLength(3);
});

test("with no map, a second of an unlinked actor is an unhurt copy with pools of its own", async ({ table }) => {
  await table.start({ world: emptyWorld({ actors, scenes: [] }) });
  const gm = await table.seat();
  await dragActor(gm, "Feyd", tracker(gm));
  await expect(row(gm, "Feyd")).toContainText("Guts 40/40");
  await harm(gm, "Feyd", 45);
  await expect(row(gm, "Feyd")).toContainText("Unconscious");
  await dropOnTracker(gm, { type: "Actor", uuid: `Actor.${idFor("Feyd")}` });
  await expect(row(gm, "Feyd (2)")).toContainText("Guts 40/40");
  await expect(row(gm, "Feyd (2)")).not.toContainText("Unconscious");
  await harm(gm, "Feyd (2)", 3);
  await expect(row(gm, "Feyd (2)")).toContainText("Guts 37/40");
  await expect(row(gm, "Feyd")).toContainText("Guts −5/40");
});

test("a compendium's actor is imported once", async ({ table }) => {
  const gm = await table.seat();
  const name = await gm.evaluate(async () => {
    const fighters = await game.packs.get("fracas.pulp-fighters").getDocuments();
    return fighters.find((actor) => !actor.prototypeToken.actorLink).name;
  });
  for (const count of [1, 2]) {
    await dragEntry(gm, "fracas.pulp-fighters", name, tracker(gm));
    await expect(rows(gm)).toHaveCount(count);
  }
  expect(table.snapshot().actors.map((actor) => actor.name)).toEqual([name]);
  expect(tokensAt(table)).toHaveLength(2);
});

test("a folder brings its actors and its subfolders', and an empty one says so", async ({ table }) => {
  const folder = (name, parent) => ({ _id: idFor(name), name, type: "Actor", folder: parent ? idFor(parent) : null });
  const filed = [
    { ...actors[0], folder: idFor("Duel") },
    { ...actors[1], folder: idFor("Foes") },
  ];
  await table.start({
    world: emptyWorld({ actors: filed, folders: [folder("Duel"), folder("Foes", "Duel"), folder("Bare")] }),
  });
  const gm = await table.seat();
  await dropOnTracker(gm, { type: "Folder", uuid: `Folder.${idFor("Bare")}` });
  await expect(notifications(gm)).toContainText(["There is no fighter in that"]);
  expect(table.snapshot().combats).toEqual([]);
  await dropOnTracker(gm, { type: "Folder", uuid: `Folder.${idFor("Duel")}` });
  await expect(rowNames(gm)).toHaveText(["Paul", "Feyd"]);
});

test("a player's drop is told what to do, and changes nothing", async ({ table }) => {
  await table.start({ world: emptyWorld({ actors }) });
  const player = await table.seat("Player 1");
  await dragActor(player, "Paul", tracker(player));
  await expect(notifications(player)).toContainText(["Only a GM can add fighters this way"]);
  expect(table.traffic().writes.count).toBe(0);
});

test("with no map, a second of a compendium's actor owes nothing to what befell the first", async ({ table }) => {
  await table.start({ world: emptyWorld({ scenes: [] }) });
  const gm = await table.seat();
  const { name, uuid, system } = await gm.evaluate(async () => {
    const fighters = await game.packs.get("fracas.pulp-fighters").getDocuments();
    const actor = fighters.find(({ prototypeToken }) => !prototypeToken.actorLink);
    return { ...actor.toObject(), uuid: actor.uuid };
  });
  await dropOnTracker(gm, { type: "Actor", uuid });
  await expect(rowNames(gm)).toHaveText([name]);
  await gm.evaluate((first) => game.actors.getName(first).toggleStatusEffect("nutsoid"), name);
  await expect(row(gm, name)).toContainText("Nutsoid");
  await dropOnTracker(gm, { type: "Actor", uuid });
  await expect(rows(gm)).toHaveCount(2);
  const { attributes, mojo } = system;
  expect(table.snapshot().actors[1].system).toMatchObject({ attributes, mojo, nutsoid: false, mojoFrozen: false });
});
