import type { Locator } from "@playwright/test";
import type { World } from "../../sandbox/common/protocol.ts";
import { openSheet, targetToken } from "../../tests/support/face.js";
import {
  aimCrowd,
  countRoundTrips,
  crowd,
  crowdWorld,
  HERO,
  tripsToNextAction,
} from "../../tests/support/round-trips.js";
import { button } from "../../tests/support/sheets.js";
import type { Row, Suite } from "../measure.ts";
import { sit, type Sitting } from "./sitting.ts";

const TO_THE_CARD = 3;
const TO_THE_NEXT_ACTION = 7;

/** Every attack hits, and no dodge succeeds. */
function fight<Result>(thugs: number, work: (sitting: Sitting) => Promise<Result>): Promise<Result> {
  return sit(crowdWorld(thugs) as World, { 100: 5 }, async (sitting) => {
    await sitting.sentDuring(() => sitting.gm.evaluate(() => game.combat.startCombat().then(() => {})));
    return work(sitting);
  });
}

/** Runs in the page. Clicks, and says whether the button looks different by the next frame. */
function clickAndLook(weapon: HTMLElement): Promise<boolean> {
  const before = getComputedStyle(weapon).backgroundImage;
  weapon.click();
  return new Promise((resolve) =>
    requestAnimationFrame(() => resolve(getComputedStyle(weapon).backgroundImage !== before)),
  );
}

function click(): Promise<Row[]> {
  return fight(1, async ({ table, seats, seat }) => {
    const player = await seat("Player 1");
    await targetToken(player, "Thug0x");
    const weapon = button(await openSheet(player, "Hero"), "Attack with Knife") as Locator;
    await weapon.waitFor();
    let showed = false;
    const act = async () => (showed = await weapon.evaluate(clickAndLook));
    const trips = await countRoundTrips(table, seats, act, () => player.evaluate(() => game.messages.size > 0));
    return [
      {
        measure: "A player's click to a sign on their screen",
        figure: showed ? "the next frame" : "later",
        target: "the next frame",
        met: showed,
      },
      {
        measure: "A player's click to the result on their card",
        figure: `${trips} round trips`,
        target: `${TO_THE_CARD}`,
        met: trips <= TO_THE_CARD,
      },
    ];
  });
}

function areaAttack(thugs: number): Promise<number> {
  return fight(thugs, async ({ table, seats, seat, gm, sentDuring }) => {
    const [player, targets] = [await seat("Player 1"), crowd(thugs) as string[]];
    const act = () =>
      player.evaluate((order) => void game.fracas.attack(order), { attacker: HERO, weapon: "Bomb", targets });
    let trips = NaN;
    await sentDuring(async () => (trips = await tripsToNextAction(table, seats, player, act)));
    const felled = await gm.evaluate(
      (keys) => keys.filter((key) => fromUuidSync(key).actor.statuses.size > 0).length,
      targets,
    );
    if (felled !== thugs) throw new Error(`The area attack felled ${felled} of ${thugs}.`);
    return trips;
  });
}

/** The GM who clicks is not the writer, which is the slower case. */
function attackTogether(thugs: number): Promise<number> {
  return fight(thugs, async ({ table, seats, seat, world }) => {
    const second = await seat("Second GM");
    const trips = await tripsToNextAction(table, seats, second, await aimCrowd(second));
    const cards = world().messages.length - 1;
    if (cards !== thugs) throw new Error(`${cards} of ${thugs} attacked.`);
    return trips;
  });
}

async function crowdRow(measure: string, few: number, count: (thugs: number) => Promise<number>): Promise<Row> {
  const trips = [await count(few), await count(100)];
  return {
    measure: `${measure}, and then the next action`,
    figure: `${trips[0]} round trips, and ${trips[1]} for 100`,
    target: `at most ${TO_THE_NEXT_ACTION}`,
    met: Math.max(...trips) <= TO_THE_NEXT_ACTION,
  };
}

export const roundTrips: Suite = async () => [
  ...(await click()),
  await crowdRow("An area attack that fells 30", 30, areaAttack),
  await crowdRow("20 attack together", 20, attackTogether),
];
