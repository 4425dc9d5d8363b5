import type { Locator } from "@playwright/test";
import type { Data } from "../../sandbox/common/objects.ts";
import type { LogEntry } from "../../sandbox/server/faults.ts";
import { newCharacter, newEgo } from "../../src/rulesets/index.ts";
import { newWeapon } from "../../src/engine/items.ts";
import { openSheet, targetToken } from "../../tests/support/face.js";
import { tokenUuid } from "../../tests/support/play.js";
import { button } from "../../tests/support/sheets.js";
import { medianOf, rounded, type Row, type Suite } from "../measure.ts";
import { byDocument, sit, worldOf, writesIn, type Sitting } from "./sitting.ts";

const WARM_UPS = 3;
const CLICKS = 21;
const MOST_MILLISECONDS = 50;
const MOST_REQUESTS = 4;
const MOST_BYTES = 4000;

interface Hit {
  milliseconds: number;
  sent: LogEntry[];
  /** As the server stores them. */
  cards: Data[];
}

/** Begins the fight, and gives the weapon's button on the player's open sheet. */
async function takeAim({ gm, seat, sentDuring }: Sitting): Promise<Locator> {
  const player = await seat("Player 1");
  await sentDuring(() => gm.evaluate(() => game.combat.startCombat().then(() => {})));
  await targetToken(player, "Target");
  return button(await openSheet(player, "Attacker"), "Attack with Weapon") as Locator;
}

/** Timed in the player's page, from the click's own time stamp until the target's update has been applied there. */
async function hitWith(weapon: Locator, { world, sentDuring }: Sitting): Promise<Hit> {
  const watch = await weapon.page().evaluateHandle(() => ({
    elapsed: new Promise<number>((resolve, reject) => {
      let clicked = NaN;
      addEventListener("click", ({ timeStamp }) => (clicked = timeStamp), { capture: true, once: true });
      const listener = Hooks.on("updateActor", ({ name }) => {
        if (name !== "Target") return;
        resolve(performance.now() - clicked);
        Hooks.off("updateActor", listener);
      });
      setTimeout(() => reject(new Error("The click did no damage.")), 30_000);
    }),
  }));
  const before = world().messages.length;
  let milliseconds = NaN;
  const sent = await sentDuring(async () => {
    await weapon.click();
    milliseconds = await watch.evaluate(({ elapsed }) => elapsed);
  });
  return { milliseconds, sent, cards: world().messages.slice(before) };
}

/** One knife blow a round. The dodge ties with the attack, and ties are set not to dodge. */
function plainHits(): Promise<Hit[]> {
  const attacker = { ...newEgo("Attacker"), weapons: [newWeapon("Weapon", { damage: "+4" })] };
  const target = { ...newEgo("Target"), side: "referee" as const, guts: { value: 500, max: 500 } };
  return sit(worldOf([attacker, target], { dodgeTies: false }), { 100: 40, 10: 5 }, async (sitting) => {
    const weapon = await takeAim(sitting);
    const hits: Hit[] = [];
    while (hits.length < WARM_UPS + CLICKS) {
      hits.push(await hitWith(weapon, sitting));
      await sitting.sentDuring(() => sitting.gm.evaluate(() => game.combat.nextRound().then(() => {})));
    }
    return hits.slice(WARM_UPS);
  });
}

/** Ammunition, a parry, armour, a roll with the blow, and a brain wound that brings bleeding, shock and a coma. */
function worstHit(): Promise<Hit> {
  const attacker = {
    ...newCharacter("Attacker"),
    weapons: [newWeapon("Weapon", { damage: "5d10+2", toHit: 1, ammo: 9 })],
  };
  const target = { ...newCharacter("Target"), side: "referee" as const, hp: { value: 45, max: 45 } };
  target.suits = [{ id: "vest", ar: 10, sdc: { value: 30, max: 30 }, stowed: false }];
  for (const { attributes, bonuses } of [attacker, target]) {
    Object.assign(attributes, { ps: 18, pp: 18, pe: 18, me: 18 });
    Object.assign(bonuses, { strike: 3, parry: 1, roll: 1, damage: 1, pain: 1 });
  }
  const world = worldOf([attacker, target]);
  Object.assign(world.actors[1]?.system ?? {}, { habits: { rollWithBlow: true } });
  return sit(world, { 100: 5, 20: 12, 10: 9 }, async (sitting) => {
    const hit = await hitWith(await takeAim(sitting), sitting);
    const icons = await sitting.gm.evaluate(
      (uuid) => [...fromUuidSync(uuid).actor.statuses].sort().join(),
      tokenUuid("Target"),
    );
    if (icons !== "bleeding,coma,shock") throw new Error(`The worst hit left these conditions: ${icons}.`);
    if (!JSON.stringify(hit.cards).includes('"type":"rollWithBlow"'))
      throw new Error("The target did not roll with the blow.");
    return hit;
  });
}

function requestsOf({ sent }: Hit): string {
  const writes = writesIn(sent);
  return `${writes.length} (${byDocument(writes)}), and ${sent.length - writes.length} socket messages`;
}

function cardRow(measure: string, hits: readonly Hit[]): Row {
  const most = Math.max(...hits.map(({ cards }) => cards.length));
  const bytes = Math.max(...hits.flatMap(({ cards }) => cards.map((card) => Buffer.byteLength(JSON.stringify(card)))));
  const met = hits.every(({ cards }) => cards.length === 1) && bytes < MOST_BYTES;
  return { measure, figure: `${most}, of ${rounded(bytes)} bytes`, target: `1, under ${MOST_BYTES / 1000} KB`, met };
}

export const hitCost: Suite = async () => {
  const [hits, worst] = [await plainHits(), await worstHit()];
  const times = hits.map(({ milliseconds }) => milliseconds);
  const busiest = hits.reduce((a, b) => (writesIn(b.sent).length > writesIn(a.sent).length ? b : a));
  return [
    {
      measure: `Click to applied damage, median of ${CLICKS}`,
      figure: `${rounded(medianOf(times), 1)} ms (slowest ${rounded(Math.max(...times), 1)} ms)`,
      target: `under ${MOST_MILLISECONDS} ms`,
      met: medianOf(times) < MOST_MILLISECONDS,
    },
    {
      measure: "Server requests for a plain hit",
      figure: requestsOf(busiest),
      target: `at most ${MOST_REQUESTS}`,
      met: writesIn(busiest.sent).length <= MOST_REQUESTS,
    },
    { measure: "Server requests for the worst Painful hit", figure: requestsOf(worst) },
    cardRow("Cards for a plain hit", hits),
    cardRow("Cards for the worst Painful hit", [worst]),
  ];
};
