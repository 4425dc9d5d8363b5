// The soak's two judges. Neither reads the change records that the writer keeps on its cards.
import { expect } from "@playwright/test";
import { fightFrom } from "../../src/files/read-fight.ts";
import { replay } from "../../src/files/replay.ts";
import { fightersAt } from "./play.js";
import { AMMUNITION, ENCOUNTERS, keyOf, NAMES, TALLIED, TALLY_START } from "./soak-world.js";

const sorted = (list) => [...list].sort();
const nameOf = (key) => NAMES.find((name) => keyOf(name) === key);

/** What the fighters must hold, worked out from what the seats asked and were told. */
export class Tally {
  pools = Object.fromEntries(Object.keys(TALLIED).map((name) => [name, TALLY_START]));
  ammunition = Object.fromEntries(NAMES.map((name) => [name, AMMUNITION]));
  /** By kind of request and its result. */
  counts = {};

  /** Adds a fight. `answers` are in each seat's own order, and `asked` is what the driver did. */
  add(asked, answers, messages) {
    for (const { intent, result } of answers) {
      const name = `${intent.tool?.name ?? intent.kind} ${result.ok ? "acknowledged" : `refused: ${result.problem.key}`}`;
      this.counts[name] = (this.counts[name] ?? 0) + 1;
    }
    const faults = answers.filter(({ result }) =>
      ["unexpected", "malformed", "noAnswer", "writeFailed", "halfWritten"].includes(result.problem?.key),
    );
    expect(faults, "requests that met a fault").toEqual([]);

    const done = answers.filter(({ result }) => result.ok);
    const of = (kind) => done.filter(({ intent }) => intent.kind === kind);
    expect(
      sorted(of("tool").map(({ intent }) => intent.tool.amount)),
      "each harm and healing is acknowledged once",
    ).toEqual(sorted(asked.amounts));
    expect(
      answers.filter(({ intent, force }) => intent.kind === "attack" && !force),
      "each attack is answered",
    ).toHaveLength(asked.attacks);

    const cards = new Map(
      messages.filter(({ system }) => system.action.kind !== "time").map(({ _id, system }) => [_id, system]),
    );
    const making = [...of("attack"), ...of("tool")];
    expect(sorted(cards.keys()), "one card for each acknowledged request").toEqual(
      sorted(making.flatMap(({ result }) => result.cards)),
    );
    expect(cards.size, "one card for each acknowledged request").toBe(making.length);

    const undone = new Map(
      done
        .filter(({ intent }) => ["undo", "redo"].includes(intent.kind))
        .map(({ intent }) => [intent.card, intent.kind === "undo"]),
    );
    for (const {
      intent,
      result: {
        cards: [id],
      },
    } of making) {
      const card = cards.get(id);
      expect(card.status, `the card of ${JSON.stringify(intent)}`).toBe(undone.get(id) ? "undone" : "done");
      if (undone.get(id)) continue;
      // An attacker who falls while the target is still choosing a defence may never fire.
      if (intent.kind === "attack" && card.parts[0].blow.outcome !== "refused")
        this.ammunition[nameOf(intent.attacks[0].attacker)] -= 1;
      if (intent.kind === "tool")
        this.pools[nameOf(intent.targets[0])] += intent.tool.amount * (intent.tool.name === "harm" ? -1 : 1);
    }
  }

  expectToMatch(fighters) {
    const pools = Object.entries(TALLIED).map(([name, pool]) => [name, fighters[name][pool]]);
    expect(Object.fromEntries(pools), "the tallied pools").toEqual(this.pools);
    expect(Object.fromEntries(NAMES.map((name) => [name, fighters[name].ammo.Gun])), "ammunition").toEqual(
      this.ammunition,
    );
  }
}

/** Replays each encounter's export, and returns how many steps of each kind the files held. */
export async function expectExportsToReplay(gm, encounters, fighters) {
  const kinds = [];
  for (const [order, id] of Object.entries(encounters)) {
    const file = await gm.evaluate((combat) => game.fracas.export(game.combats.get(combat)), id);
    expect(
      file.steps.filter(({ why }) => why === "edit"),
      "changes that no record accounts for",
    ).toEqual([]);
    const live = Object.fromEntries(ENCOUNTERS[order].map((name) => [name, fighters[name]]));
    expect({ ...replay(fightFrom(file)).fighters }, `the replay of the ${order} encounter`).toEqual(live);
    kinds.push(...file.steps.map((step) => (step.why ? `set: ${step.why}` : Object.keys(step)[0])));
  }
  return kinds;
}

/** The fighters, once every seat has the same ones. */
export async function agreedFighters([first, ...others]) {
  const fighters = await fightersAt(first);
  for (const seat of others) await expect.poll(() => fightersAt(seat), { intervals: [50] }).toEqual(fighters);
  return fighters;
}
