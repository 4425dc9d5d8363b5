import { copyOf } from "../../engine/changes.ts";
import type { ItemData, World } from "../world.ts";
import type { Write } from "./plan.ts";

type Items = Map<string, ItemData>;

/** What fighters own and have earned, as a job means to leave it. The rules' own form of a fighter holds neither. */
export class Holdings {
  private readonly world: World;
  private readonly carried = new Map<string, Record<"stored" | "now", Items>>();
  private readonly earned = new Map<string, Record<string, number>>();

  constructor(world: World) {
    this.world = world;
  }

  /** The job's own copy of the things that a fighter carries, by id. It may add, remove and change their quantities. */
  items(key: string): Items {
    let own = this.carried.get(key);
    if (!own) {
      const all = this.world.actor(key)?.carried() ?? [];
      const byId = (items: ItemData[]): Items => new Map(items.map((item) => [item._id, item]));
      this.carried.set(key, (own = { stored: byId(all), now: byId(copyOf(all)) }));
    }
    return own.now;
  }

  /** Adds to one of a fighter's awards, and gives the total that it will have. */
  earn(key: string, field: string, amount: number): number {
    const gains = this.earned.get(key) ?? {};
    const gain = (gains[field] ?? 0) + amount;
    this.earned.set(key, { ...gains, [field]: gain });
    return (this.world.actor(key)?.earned(field) ?? 0) + gain;
  }

  toPlan(): Write[] {
    const id = (): string => this.world.newId();
    const plan: Write[] = [...this.earned].map(([key, gains]) => ({ id: id(), kind: "award", key, gains }));
    for (const [key, { stored, now }] of this.carried) {
      for (const [item, data] of now) {
        const before = stored.get(item);
        const by = data.system.quantity - (before?.system.quantity ?? 0);
        if (!before) plan.push({ id: id(), kind: "item", key, data, exists: true });
        else if (by !== 0) plan.push({ id: id(), kind: "quantity", key, item, by });
      }
      for (const [item, data] of stored)
        if (!now.has(item)) plan.push({ id: id(), kind: "item", key, data, exists: false });
    }
    return plan;
  }
}
