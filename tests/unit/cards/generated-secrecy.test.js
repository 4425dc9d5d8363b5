import { expect, it } from "vitest";
import { cardText, speakerOf } from "../../../src/foundry/applications/cards/public.ts";
import { runs } from "../../support/runs.js";
import { CASTS, randomPlay } from "../play/random-play.js";
import { useWords, viewAt, viewerAt, wordsOf } from "./reading.js";

/* Whatever is played, no player reads a secret. What is secret is worked out here from the world, and not by `src/`. */

useWords();

const SEEDS = Array.from({ length: Number(process.env.SEEDS ?? runs(2, 8)) }, (_, index) => index + 1);
const PLAYERS = ["Player 1", "Player 2"];
/** Added to every secret number, so that one can be told on sight. */
const DYE = 70_000;
const DYED = /\b(69|70|71)\d{3}\b/;

/** By event: the numbers that are the attacker's secret, and those that are the target's. */
const SECRET_NUMBERS = {
  strikeUnder: () => [["needs", "working"], []],
  strike: ({ needs, sides }) => [["total", "working"], needs > 0 && !(sides === 20 && needs === 5) ? ["needs"] : []],
  defence: ({ sides }) => [sides === 100 ? [] : ["needs"], ["total", "working"]],
  rollWithBlow: () => [["needs"], ["total", "working"]],
  armour: () => [["total"], ["ar"]],
  damage: () => [["working"], []],
  depth: () => [["chance"], []],
  ammo: ({ left }) => [left > 0 ? ["left"] : [], []],
  pool: () => [[], ["from", "to"]],
  pain: ({ loss }) => [[], ["total", "working", ...(loss > 0 ? ["loss"] : [])]],
  save: ({ under }) => [[], under ? ["needs", "working"] : ["total", "working"]],
  coma: () => [[], ["needs", "working"]],
  check: () => [[], ["needs", "working"]],
  iqLost: () => [[], ["points"]],
  robotReset: () => [[], ["value", "max"]],
};

const isNpc = (table, key) => !table.actor(key).hasPlayerOwner;
const isHidden = (table, key) => table.actor(key).hidden || table.encounter?.combatants(key)[0].hidden;

/** A copy of a card in which every secret number is dyed. */
function dyed(table, stored) {
  const card = structuredClone(stored);
  const dye = (event, index, fields) => {
    for (const field of isNpc(table, card.fighters[index].key) ? fields : []) {
      event[field] =
        field === "working" ? event.working.map(([label, size]) => [label, size + DYE]) : event[field] + DYE;
    }
  };
  for (const { events, fighter } of card.parts) {
    const moved = events.findIndex(({ type }) => type === "retargeted");
    events.forEach((event, index) => {
      const [attackers, targets] = SECRET_NUMBERS[event.type]?.(event) ?? [[], []];
      dye(event, ["tool", "time"].includes(card.action.kind) ? fighter : 0, attackers);
      // What a throw at a spot needs is the same for everyone.
      if (card.action.kind === "blast" && event.type === "strike") return;
      dye(event, index < moved ? events[moved].from : fighter, targets);
      if (event.type !== "contest" || !event.rolls) return;
      dye(event.rolls[0], 0, ["total", "working"]);
      dye(event.rolls[1], ["tool", "escape"].includes(card.action.kind) ? 1 : fighter, ["total", "working"]);
    });
  }
  return card;
}

/** A name that its token does not show is secret. Of a hidden fighter, so is the number that stands for it. */
function secretWords(table) {
  return table.world
    .fighterKeys()
    .filter((key) => isNpc(table, key))
    .flatMap((key) => {
      const alias = table.encounter?.system.lineup.find(({ id }) => id === key)?.alias;
      if (isHidden(table, key)) return [key, `Foe ${alias}`];
      return table.actor(key).showsName ? [] : [key];
    });
}

function expectNoSecret(table, where, text) {
  const secret = secretWords(table).find((word) => text.includes(word)) ?? DYED.exec(text)?.[0];
  if (secret) throw new Error(`${where} gives away "${text.split(/ \| |\n/).find((line) => line.includes(secret))}".`);
}

/** How many headlines with a roll and its obstacle the players have read. */
let leads = 0;

/** A write replaces a card whole, so those in `read` have not changed since they were read. */
function expectCardsKeepSecrets(table, read) {
  for (const stored of table.world.cardIds().map((id) => table.card(id))) {
    if (read.has(stored)) continue;
    read.add(stored);
    const card = dyed(table, stored);
    for (const player of PLAYERS) {
      const view = viewAt(table, card, player);
      expectNoSecret(table, "A card", wordsOf(view));
      leads += view?.rows.filter((row) => row.headline?.contest).length ?? 0;
      const open = card.mode === "public" || (card.sender === player && card.mode !== "blind");
      if (!open) expect(view?.rows.filter((row) => row.dice ?? row.headline ?? row.notes) ?? []).toEqual([]);
    }
    expectNoSecret(table, "An export", cardText(viewerAt(table, "Gamemaster"), card));
    const speaker = speakerOf(table.world, card);
    expectNoSecret(table, "A speaker", speaker?.alias ?? "");
    const flagged = speaker ? [speaker.key, ...speaker.targets] : [];
    expect(flagged.filter((key) => isHidden(table, key) || card.mode !== "public")).toEqual([]);
  }
}

/** Reads every refusal that a player gets. */
function watchRefusals(table) {
  const request = table.request.bind(table);
  table.request = (intent, how) =>
    request(intent, how).catch((error) => {
      if (PLAYERS.includes(how?.as)) expectNoSecret(table, "A refusal", error.message);
      throw error;
    });
}

/** Half-way through, the GM hides someone who has been in sight. `leak` is a setting that opens what should be secret. */
function play(seed, cast, leak) {
  const read = new Set();
  return randomPlay(seed, {
    cast,
    async afterStep(table, { number }) {
      const [, npc, other] = table.world.fighterKeys();
      if (number === 0) watchRefusals(table);
      // A sheet's picture holds its fighter's name, so it is found out wherever that name is secret.
      for (const key of table.world.fighterKeys()) table.actor(key).portrait = `${key}.webp`;
      if (leak) table.world.settings[leak] = true;
      if (number === 20) (table.encounter?.combatants(npc)[0] ?? table.actor(npc)).hidden = true;
      if (number % 20 === 0) {
        read.clear();
        await expect(table.attack(npc, other, { as: "Player 1" })).rejects.toThrow(/is not your fighter/);
      }
      expectCardsKeepSecrets(table, read);
    },
  });
}

async function playAll(cast, leak) {
  leads = 0;
  for (const seed of SEEDS) await play(seed, cast, leak);
  expect(leads).toBeGreaterThan(0);
}

it.each(CASTS)("no card, speaker, flag, export or refusal tells a player a secret, in random %s play", (cast) =>
  expect(playAll(cast)).resolves.toBeUndefined(),
);

it.each(["revealNames", "revealArmour", "revealPools"])("the search for secrets fails once %s opens them", (leak) =>
  expect(playAll("mixed", leak)).rejects.toThrow(/gives away/),
);
