import { asList } from "../../sandbox/common/objects.ts";
import type { World } from "../../sandbox/common/protocol.ts";
import type { LogEntry } from "../../sandbox/server/faults.ts";
import { idFor } from "../../sandbox/server/index.ts";
import { newCharacter } from "../../src/rulesets/index.ts";
import { newWound } from "../../src/rulesets/painful/body/wounds.ts";
import { medianOf, rounded, type Suite } from "../measure.ts";
import { byDocument, sit, worldOf, writesIn } from "./sitting.ts";

const [FEW, MANY] = [20, 200];
const MELEES = 3;
const MOST_TIMES = 12;

/** Unlinked tokens of one character with a neck wound, all in the encounter. */
function horde(count: number): World {
  const bleeder = { ...newCharacter("Bleeder"), side: "referee" as const, hp: { value: 90, max: 100 } };
  bleeder.body.wounds.push(newWound("neck", "neck", "neck", 1));
  const world = worldOf([bleeder]);
  const [scene = {}, combat = {}] = [world.scenes[0], world.combats[0]];
  const ids = Array.from({ length: count }, (_, index) => idFor(`Bleeder${index}x`));
  scene.tokens = ids.map((_id) => ({ ...asList(scene.tokens)[0], _id }));
  combat.combatants = ids.map((_id) => ({ ...asList(combat.combatants)[0], _id, tokenId: _id }));
  return world;
}

/** Runs in the page. The writer refuses the undo in its turn, once it has done all that follows from the round. */
async function timeRound(): Promise<number> {
  const start = performance.now();
  await game.combat.nextRound();
  await game.fracas.undo("none");
  return performance.now() - start;
}

/** The median time, and the last melee's writes. The first melee only warms up. */
function endMelees(count: number): Promise<{ median: number; writes: LogEntry[] }> {
  return sit(horde(count), { 8: 1, 20: 12 }, async ({ gm, world, sentDuring }) => {
    await sentDuring(() => gm.evaluate(() => game.combat.startCombat().then(() => {})));
    const times: number[] = [];
    let sent: LogEntry[] = [];
    while (times.length <= MELEES) sent = await sentDuring(async () => times.push(await gm.evaluate(timeRound)));
    const bled = asList(world().scenes[0]?.tokens).filter(({ delta }) =>
      JSON.stringify(delta).includes(`"value":${90 - times.length}`),
    );
    if (bled.length !== count) throw new Error(`Only ${bled.length} of ${count} tokens bled in every melee.`);
    return { median: medianOf(times.slice(1)), writes: writesIn(sent) };
  });
}

export const meleeEndCost: Suite = async () => {
  const [few, many] = [await endMelees(FEW), await endMelees(MANY)];
  const each = (many.writes.length - few.writes.length) / (MANY - FEW);
  return [
    {
      measure: `A melee's end, ${MANY} bleeding tokens against ${FEW}`,
      figure: `${rounded(many.median / few.median, 1)} × (${rounded(many.median)} ms and ${rounded(few.median)} ms)`,
      target: `at most ${MOST_TIMES} ×`,
      met: many.median <= MOST_TIMES * few.median,
    },
    {
      measure: "Its server requests for each changed actor",
      figure: `${rounded(each, 2)} (${few.writes.length} in all for ${FEW}; for ${MANY}, ${byDocument(many.writes)})`,
      target: "1",
      met: each <= 1,
    },
  ];
};
