import { isDead, isKnownCondition } from "../../engine/conditions.ts";
import { poolOf } from "../../engine/pools.ts";
import type { GmAction } from "../../play/card.ts";
import { doGmAction } from "../actions.ts";
import { localize } from "../applications/words.ts";
import { notify } from "../compatibility.ts";
import { refusesNewerWorld } from "../data/version.ts";
import { fittingIcon, followingIcon, iconPath } from "./icons.ts";
import { giveSight } from "./sight.ts";
import { withoutEffects } from "../effects.ts";
import { fighterOf, isFighter } from "../fighters.ts";
import { plays } from "../settings.ts";
import { isMirrorUpdate } from "../sync/mirrors.ts";
import { FIGHTER_TYPES, POOLS, RULESET_OF } from "../../rulesets/index.ts";
import { givenTo, usualSeconds } from "../conditions.ts";
import { mirrored } from "../sync/mirror-wait.ts";
import { givenByStatus } from "./statuses.ts";

/** The actors that no player owned when this client last began to update them. */
const unowned = new WeakSet<object>();

export class FracasActor extends Actor {
  static override getDefaultArtwork(data?: Actor.CreateData): Actor.GetDefaultArtworkReturn {
    const img = iconPath(FIGHTER_TYPES.find((type) => type === data?.type) ?? FIGHTER_TYPES[0] ?? "");
    return { img, texture: { src: img } };
  }

  /** A world offers only the rulesets that it plays. */
  static override createDialog(
    ...[data, createOptions, options, ...later]: Parameters<typeof Actor.createDialog>
  ): ReturnType<typeof Actor.createDialog> {
    const types = FIGHTER_TYPES.filter((type) => plays(RULESET_OF[type]));
    return super.createDialog(data, createOptions, Object.assign({ types }, options), ...later);
  }

  /** A new fighter's token shows its pools, and a player's fighter is friendly, has sight and is linked to its tokens. */
  protected override async _preCreate(
    data: Actor.CreateData,
    options: Actor.Database.PreCreateOptions,
    user: User.Implementation,
  ): Promise<boolean | void> {
    if ((await super._preCreate(data, options, user)) === false || refusesNewerWorld()) return false;
    const type = FIGHTER_TYPES.find((each) => each === this.type);
    if (!type) return;
    const img = !data.img && fittingIcon(this);
    if (img) this.updateSource(this.#pictured(img));
    const [first, second = null] = POOLS[type];
    const forPlayer = !user.isGM || foundry.utils.getProperty(data, "system.side") === "players";
    const defaults = {
      "bar1.attribute": first,
      "bar2.attribute": second,
      displayBars: CONST.TOKEN_DISPLAY_MODES.OWNER,
      displayName: CONST.TOKEN_DISPLAY_MODES[forPlayer ? "HOVER" : "OWNER_HOVER"],
      disposition: CONST.TOKEN_DISPOSITIONS[forPlayer ? "FRIENDLY" : "HOSTILE"],
      actorLink: forPlayer,
      "sight.enabled": forPlayer || this.hasPlayerOwner,
    };
    const missing = Object.entries(defaults).filter(
      ([path]) => !foundry.utils.hasProperty(data, `prototypeToken.${path}`),
    );
    // What a player imports comes with a whole prototype token, which may be a blind foe's.
    if (!user.isGM) missing.push(["sight.enabled", true]);
    this.updateSource(Object.fromEntries(missing.map(([path, value]) => [`prototypeToken.${path}`, value])));
  }

  /** The change that gives it a new picture, and its tokens too if they had the old one. */
  #pictured(img: string): object {
    const shared = !this.isToken && this.prototypeToken.texture.src === this.img;
    return { img, ...(shared && { prototypeToken: { texture: { src: img } } }) };
  }

  protected override async _preUpdate(
    changed: Actor.UpdateData,
    options: Actor.Database.PreUpdateOptions,
    user: User.Implementation,
  ): Promise<boolean | void> {
    if (refusesNewerWorld() || (await super._preUpdate(changed, options, user)) === false) return false;
    const img = followingIcon(this, changed);
    if (img) foundry.utils.mergeObject(changed, this.#pictured(img));
    if (this.pack || this.hasPlayerOwner) unowned.delete(this);
    else unowned.add(this);
  }

  /**
   * Giving an actor to a player gives its tokens sight, and links those placed from then on, so that its sheet and its
   * token share their wounds. It takes a second update, because core's ownership window replaces each key that its own
   * update names.
   */
  protected override _onUpdate(
    changed: Actor.UpdateData,
    options: Actor.Database.OnUpdateOperation,
    userId: string,
  ): void {
    super._onUpdate(changed, options, userId);
    const givenAway = userId === game.user.id && unowned.has(this) && this.hasPlayerOwner;
    if (!givenAway || !unowned.delete(this)) return;
    if (!this.isToken) void this.update({ prototypeToken: { actorLink: true, sight: { enabled: true } } });
    const tokens = game.scenes.contents.flatMap(({ tokens }) => tokens.filter(({ actorId }) => actorId === this.id));
    void giveSight(this.token ? [this.token] : tokens);
  }

  /** Core holds a bar within 0 and its maximum. Here a pool goes below 0, and by the rules, on a card that can be undone. */
  override async modifyTokenAttribute(
    attribute: string,
    value: number,
    isDelta = false,
    isBar = true,
  ): Promise<this | undefined> {
    const fighter = isFighter(this) ? fighterOf(this) : null;
    const name = fighter && POOLS[fighter.type].find((each) => each === attribute || attribute === "life");
    const pool = name && poolOf(fighter, name);
    if (!pool) return super.modifyTokenAttribute(attribute, value, isDelta, isBar);
    if (!Number.isFinite(value)) return void notify("warn", localize("FRACAS.Notice.notANumber"));

    const wanted = Math.min(pool.max, Math.round(isDelta ? pool.value + value : value));
    const updates = withoutEffects(this, { [`system.${name}.value`]: wanted });
    if (
      wanted === pool.value ||
      Hooks.call("modifyTokenAttribute", { attribute, value, isDelta, isBar }, updates, this) === false
    )
      return this;
    if (isDead(fighter) || this.pack || !game.users.activeGM) return this.update(updates);
    await doGmAction([this], {
      name: wanted < pool.value ? "harm" : "heal",
      pool: name,
      amount: Math.abs(wanted - pool.value),
    }).then(mirrored);
    return this;
  }

  /** A condition's icon only mirrors the fighter, so toggling one asks the writer to set, give or clear it. */
  override async toggleStatusEffect(
    statusId: string,
    options: Actor.ToggleStatusEffectOptions = {},
  ): Promise<ActiveEffect.Implementation | boolean | undefined> {
    const given = givenByStatus(statusId);
    const condition = isKnownCondition(statusId) ? statusId : given;
    if (!condition || isMirrorUpdate(options) || !isFighter(this) || this.pack)
      return super.toggleStatusEffect(statusId, options);
    const has = given ? givenTo(this).some(({ name }) => name === given) : this.statuses.has(condition);
    const active = options.active ?? !has;
    if (given && active === has) return active || undefined;
    const give: GmAction = active
      ? { name: "give", condition, seconds: usualSeconds(condition) }
      : { name: "clear", condition };
    const { ok } = await doGmAction([this], given ? give : { name: "condition", condition, active }).then(mirrored);
    return ok ? active : undefined;
  }
}
