import { expect, test } from "../support/index.js";
import { Soak } from "../support/soak.js";

const ACTIONS = Number(process.env.SOAK_ACTIONS || 120);
const SEED = Number(process.env.SOAK_SEED || 1);
const ACTIONS_PER_FIGHT = 200;
const LONGEST_WITHOUT_OUTAGE = 100;

test(`soak: ${ACTIONS} random actions from seed ${SEED} apply nothing twice and lose nothing`, async ({ table }) => {
  test.setTimeout(240_000 + 2000 * ACTIONS);
  const soak = new Soak(table, SEED);
  await soak.start();
  for (let done = 0; done < ACTIONS; done += ACTIONS_PER_FIGHT) {
    const actions = Math.min(ACTIONS_PER_FIGHT, ACTIONS - done);
    if (done > 0) await soak.clear();
    await soak.fight(actions, Math.min(Math.ceil(ACTIONS / 4), LONGEST_WITHOUT_OUTAGE));
    if (ACTIONS > ACTIONS_PER_FIGHT) console.log(`${new Date().toISOString()} ${done + actions} actions judged`);
  }
  const counts = Object.entries({ ...soak.counts, ...soak.tally.counts }).sort();
  if (process.env.SOAK_ACTIONS) console.log(counts.map(([name, count]) => `${name}: ${count}`).join("\n"));
  for (const kind of ["attack", "answer", "harm", "heal", "undo", "turn"])
    expect(soak.tally.counts[`${kind} acknowledged`]).toBeGreaterThan(0);
});
