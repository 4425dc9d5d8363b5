import { attributeTarget } from "../../engine/checks.ts";
import { figuresOf } from "../../engine/figures.ts";
import type { Options } from "../../engine/options.ts";
import { lifePoolName } from "../../engine/pools.ts";
import { rulesetOf } from "../../engine/registry.ts";
import { optionsFor } from "../encounters/lookup.ts";
import { fighterOf, isFighter, typeOf, type FighterActor } from "../fighters.ts";
import { worldOptions } from "../settings.ts";

/* What a model works out for macros, modules and `@` paths. None of it is stored, and none of it hides a stored path. */

/** Documents are first prepared before there are encounters. */
const optionsOf = (actor: FighterActor): Options => (game.ready ? optionsFor(actor) : worldOptions());

/** `derived` is worked out each time it is read, since it also depends on the world's settings and on the encounter. */
function defineDerived(system: object, derive: () => object): void {
  Object.defineProperty(system, "derived", { get: derive, configurable: true });
}

export function prepareFighter(actor: FighterActor, system: object): void {
  Object.assign(system, { life: foundry.utils.getProperty(system, lifePoolName({ type: typeOf(actor) })) });
  defineDerived(system, () => {
    const fighter = fighterOf(actor);
    const figures = Object.entries(figuresOf(fighter, optionsOf(actor))).map(([name, { value }]) => [name, value]);
    const attributes = rulesetOf(fighter).attributes.map((key) => [key, attributeTarget(fighter, key)]);
    return { ...Object.fromEntries(figures), attributes: Object.fromEntries(attributes) };
  });
}

export function prepareWeapon({ actor, id }: Item.Implementation, system: object): void {
  defineDerived(system, () => {
    if (!isFighter(actor)) return {};
    const fighter = fighterOf(actor);
    const weapon = fighter.weapons.find((each) => each.id === id);
    return weapon ? { toHit: rulesetOf(fighter).strike.rating(fighter, weapon, optionsOf(actor)) } : {};
  });
}
