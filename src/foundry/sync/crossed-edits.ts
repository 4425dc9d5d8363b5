import { POOLS } from "../../rulesets/index.ts";
import { poolOf } from "../../engine/pools.ts";
import type { PoolName } from "../../engine/fighter.ts";
import { settleFighter } from "../../play/actions/gm-actions.ts";
import type { Draft } from "../../play/draft/draft.ts";
import { localize } from "../applications/words.ts";
import { notify } from "../compatibility.ts";
import { isFighter, keyOf, nameOf } from "../fighters.ts";
import { currentLease } from "./lease.ts";
import { isByWriter } from "./writes.ts";

/*
 * An edit on a sheet is no request, and an update holds a whole value. When an edit and the writer's update of one pool
 * cross, the second to be stored wipes out the first. So each update says what it found, and the writer adds what was lost.
 */

interface Found {
  key: string;
  pool: PoolName;
  value: unknown;
}

/** Updates that are further apart than this did not cross. */
const LONGEST_CROSSING = 10_000;

/** The latest update of each pool, by key and pool. */
const latest = new Map<string, { value: number; byWriter: boolean; user: string; at: number }>();

const storedValue = (actor: Actor.Implementation, pool: PoolName): unknown =>
  foundry.utils.getProperty(actor._source, `system.${pool}.value`);

/** All the updates of a batch share their options. */
function noteFound(actor: Actor.Implementation, changed: object, options: object & { fracasFound?: Found[] }): void {
  if (!isFighter(actor) || actor.pack) return;
  for (const pool of new Set(Object.values(POOLS).flat())) {
    const [value, wanted] = [storedValue(actor, pool), foundry.utils.getProperty(changed, `system.${pool}.value`)];
    if (wanted !== undefined && wanted !== value) (options.fracasFound ??= []).push({ key: keyOf(actor), pool, value });
  }
}

async function addLost(draft: Draft, { key, pool: name }: Found, lost: number): Promise<void> {
  const fighter = draft.fighter(key);
  const pool = fighter && poolOf(fighter, name);
  if (!pool) return;
  pool.value = Math.min(pool.max, pool.value + lost);
  await settleFighter(draft, key);
}

/** Every client watches, since whoever made the edit is told. `mend` runs a job if this tab is the writer. */
export function watchCrossedEdits(mend: (name: string, job: (draft: Draft) => Promise<void>) => void): void {
  Hooks.on("preUpdateActor", noteFound);
  Hooks.on("updateActor", (actor, changed, options: object & { fracasFound?: Found[] }, user) => {
    for (const found of Array.isArray(options.fracasFound) ? options.fracasFound : []) {
      if (found.key !== keyOf(actor)) continue;
      const name = `${found.key}.${found.pool}`;
      const before = latest.get(name);
      const now = {
        value: Number(storedValue(actor, found.pool)),
        byWriter: isByWriter(changed),
        user,
        at: Date.now(),
      };
      latest.set(name, now);
      if (!before || before.byWriter === now.byWriter || now.at - before.at > LONGEST_CROSSING) continue;
      const lost = before.value - Number(found.value);
      if (!lost || !Number.isInteger(lost)) continue;
      mend(foundry.utils.randomID(), (draft) => addLost(draft, found, lost));
      if (!currentLease() && game.user.id !== (now.byWriter ? before : now).user) continue;
      const pool = localize(`FRACAS.Pool.${found.pool}`);
      notify("info", localize("FRACAS.Notice.crossed", { name: nameOf(actor), pool }));
    }
  });
}
