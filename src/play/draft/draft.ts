import { mapUseIn } from "../encounters.ts";
import { type Progress, type Write } from "./plan.ts";
import { type World } from "../world.ts";
import type { Card } from "../card.ts";
import { changesBetween, copyOf, type Change } from "../../engine/changes.ts";
import type { Fighter } from "../../engine/fighter.ts";
import type { SceneMap } from "../map/scene.ts";
import type { Bounded, CutOff } from "./cut-offs.ts";
import { EncounterDraft } from "./encounter-draft.ts";
import { Holdings } from "./holdings.ts";
import { TokenMoves } from "./token-moves.ts";

const ITEM_LISTS = new Set(["weapons", "suits", "kit"]);

/** The world as a job means to leave it. A job changes only its draft, and the writer turns that into a plan. */
export class Draft {
  readonly world: World;
  /** The number that this job's plan will have. */
  readonly order: number;
  /** The world time that fighters outside combat have reached. */
  time: number | null;
  /** Where world time is to be moved, if anywhere. */
  worldTime: number | null = null;
  /** Run once the plan has been carried out. */
  readonly afterwards: (() => void)[] = [];
  readonly holdings: Holdings;
  readonly tokens = new TokenMoves();
  private readonly fighters = new Map<string, { stored: Fighter; now: Fighter } | null>();
  private readonly cutOffs = new Map<string, Record<"from" | "to", CutOff[]>>();
  private readonly encounters = new Map<string, EncounterDraft>();
  private readonly cards = new Map<string, { stored: string | null; now: Card }>();

  constructor(world: World, { order, time }: Progress) {
    this.world = world;
    this.order = order + 1;
    this.time = time;
    this.holdings = new Holdings(world);
  }

  /** The job's own copy of a fighter, or null if it has gone. */
  fighter(key: string): Fighter | null {
    if (!this.fighters.has(key)) {
      const stored = this.world.actor(key)?.fighter() ?? null;
      this.fighters.set(key, stored && { stored, now: copyOf(stored) });
    }
    return this.fighters.get(key)?.now ?? null;
  }

  /** The keys of the fighters whom the job has looked at. */
  fighterKeys(): string[] {
    return [...this.fighters.keys()];
  }

  /** The job's own copy of a fighter, with what its bounds have cut off. */
  bounded(key: string): Bounded | null {
    const [fighter, actor] = [this.fighter(key), this.world.actor(key)];
    if (!fighter || !actor) return null;
    const cutOffs = this.cutOffs.get(key) ?? { from: actor.cutOffs, to: copyOf(actor.cutOffs) };
    this.cutOffs.set(key, cutOffs);
    return { fighter, items: actor.items(), cutOffs: cutOffs.to };
  }

  encounter(id: string | null | undefined): EncounterDraft | null {
    const stored = id && !this.encounters.has(id) ? this.world.encounter(id) : null;
    if (stored) this.encounters.set(stored.id, new EncounterDraft(this.world, stored));
    return this.encounters.get(id ?? "") ?? null;
  }

  /** As the world's `map`, with the tokens that this job moves in their new places. */
  map(...where: Parameters<World["map"]>): SceneMap | null {
    const map = this.world.map(...where);
    return map && this.tokens.over(map);
  }

  /** The same, but null where the map is switched off. */
  mapInUse(keys: readonly string[], encounter: EncounterDraft | null): SceneMap | null {
    return mapUseIn(this.world, encounter?.stored) === "off" ? null : this.map(keys, encounter);
  }

  allEncounters(): EncounterDraft[] {
    return this.world.encounters().flatMap(({ id }) => this.encounter(id) ?? []);
  }

  /** The job's own copy of one of the writer's cards, or null if there is none. */
  card(id: string): Card | null {
    const stored = this.cards.has(id) ? null : this.world.card(id);
    if (stored) {
      // Its stamps are the writer's, which adds them again at each write.
      const { stamps, ...now } = JSON.parse(JSON.stringify(stored)) as Card & { stamps?: unknown };
      this.cards.set(id, { stored: JSON.stringify(now), now });
    }
    return this.cards.get(id)?.now ?? null;
  }

  /** A card as the job has left it so far, without making a copy. Do not change it. */
  peek(id: string): Card | null {
    return this.cards.get(id)?.now ?? this.world.card(id);
  }

  /** Posts a card, or replaces the one that has this id. */
  post(id: string, card: Card): void {
    this.card(id);
    this.cards.set(id, { stored: this.cards.get(id)?.stored ?? null, now: card });
  }

  /** The cards that this job has posted, in that order. */
  newCardIds(): string[] {
    return [...this.cards].flatMap(([id, { stored }]) => (stored === null ? id : []));
  }

  /** Drops a card that this job has posted. */
  discard(id: string): void {
    this.cards.delete(id);
  }

  private fighterWrites(key: string, changes: Change[]): Write[] {
    const byItem = new Map<string | null, Change[]>();
    for (const change of changes) {
      const [list = "", id = ""] = change.path;
      const item = ITEM_LISTS.has(list) ? id : null;
      byItem.set(item, [...(byItem.get(item) ?? []), change]);
    }
    const cutOffs = this.cutOffs.get(key);
    const isCut = JSON.stringify(cutOffs?.from) !== JSON.stringify(cutOffs?.to);
    if (isCut && !byItem.has(null)) byItem.set(null, []);
    return [...byItem].map(([item, own]) => ({
      id: this.world.newId(),
      kind: "fighter",
      key,
      item,
      changes: own,
      ...(isCut && item === null && { cutOffs }),
    }));
  }

  /** The writes are sent together in this order, and may be stored in any. */
  toPlan(): Write[] {
    const plan = this.holdings.toPlan();
    const id = (): string => this.world.newId();
    for (const [key, fighter] of this.fighters) {
      if (fighter) plan.push(...this.fighterWrites(key, changesBetween(fighter.stored, fighter.now)));
    }
    for (const [encounter, draft] of this.encounters) {
      const update = draft.toUpdate();
      const { worldSeconds } = draft;
      if (Object.keys(update).length > 0) plan.push({ id: id(), kind: "encounter", encounter, update, worldSeconds });
    }
    for (const move of this.tokens.list()) plan.push({ id: id(), kind: "token", ...move });
    if (this.worldTime !== null) plan.push({ id: id(), kind: "time", to: this.worldTime });
    for (const [message, { stored, now }] of this.cards) {
      if (JSON.stringify(now) !== stored)
        plan.push({ id: id(), kind: "card", message, card: now, isNew: stored === null });
    }
    return plan;
  }
}
