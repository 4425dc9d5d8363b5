import { reloadsIn } from "../../analysis/reloads.ts";
import { HELD } from "../../engine/attack/manoeuvres.ts";
import { givenNamed } from "../../engine/given.ts";
import type { Weapon } from "../../engine/items.ts";
import type { EncounterDraft } from "../draft/encounter-draft.ts";
import { existing, nameFor, type Sender } from "../job.ts";
import { allowanceOf, usedOf } from "../map/moves.ts";
import type { Prospect } from "./decide.ts";
import { foesInSight } from "./sighting.ts";

/** All that a fighter chooses from, as the table stands. */
export function prospectOf(job: Sender, encounter: EncounterDraft, key: string, combatant: string): Prospect {
  const { draft } = job;
  const { world } = draft;
  const fighter = existing(job, key);
  const allowance = allowanceOf(world, encounter.stored, combatant, fighter);
  const map = allowance && draft.map([key], encounter);
  const piece = map?.piece(key);
  const footing = map && piece ? { map, piece } : null;
  const left = (limit: "move" | "run"): number =>
    allowance && footing ? Math.max(0, allowance[limit] - usedOf(allowance, footing.map.grid, footing.piece.moved)) : 0;

  const items = world.actor(key)?.items() ?? [];
  const reloads = reloadsIn(items);
  // An area attack, like a blast, might catch its friends.
  const isUsable = ({ id }: Weapon): boolean =>
    items.some((item) => item.id === id && item.type === "weapon" && !item.system.area && item.system.quantity > 0);
  const holding = givenNamed(fighter, HELD)?.holder ?? "";
  const holder = holding ? draft.fighter(holding) : null;
  return {
    fighter: { ...fighter, weapons: fighter.weapons.filter(isUsable) },
    options: encounter.options,
    conditionRow: (name) => world.conditionRow(name),
    foes: foesInSight(draft, encounter, fighter, footing),
    ...(holder && {
      holder: { key: holding, name: nameFor(job, holding), fighter: holder, piece: null, situation: {} },
    }),
    footing,
    walk: left("move"),
    run: left("run"),
    actionsLeft: encounter.attacksLeft(combatant, fighter),
    canReload: ({ id }) => reloads.some(({ weapon, quantity }) => weapon === id && quantity > 0),
  };
}
