import { abilityRolls, hasEffect } from "../../../engine/ability.ts";
import { situationBonus, situationOf } from "../../../engine/attack/situation.ts";
import { armedWith, type Armed } from "../../../play/actions/armed.ts";
import { checkEscape } from "../../../play/actions/escape.ts";
import { readyAbility } from "../../../play/actions/items.ts";
import { requireAction } from "../../../play/actions/spends.ts";
import { isHarmful } from "../../../play/actions/targets.ts";
import type { WeaponUse } from "../../../play/actions/weapon-use.ts";
import { isBlast } from "../../../play/blast/card.ts";
import { settingOf } from "../../../play/job.ts";
import type { Result } from "../../../play/problem.ts";
import { attack, escapeHold, useItem } from "../../actions.ts";
import { rollWeapon } from "../../checks.ts";
import { notify } from "../../compatibility.ts";
import { keyOf, nameOf, type FighterActor } from "../../fighters.ts";
import { localSender, unlessRefused } from "../../foresight.ts";
import { titleFor } from "../ask.ts";
import { isKeyedClick, isRepeatedClick } from "../clicks.ts";
import { fetched } from "../on-demand.ts";
import { localize, weaponName } from "../words.ts";
import { actingFighter } from "./acting-token.ts";
import { chooseFighters } from "./choose.ts";
import type { AttackDetails } from "./dialog.ts";
import { askModifier } from "./modifiers.ts";
import { chooseTargets, confirmTargets, preferLiving, targetedFighters, type Aiming } from "./targets.ts";
import { usualShots } from "./ways.ts";

/* From a click to a request. What the writer would refuse whoever the target is, is refused before anything is asked. */

export interface StartOptions {
  /** Asks for a modifier first. */
  dialog?: boolean;
  /** In place of the user's targeted tokens. */
  targets?: readonly FighterActor[];
  /** A mode, a manoeuvre or a paired weapon. */
  use?: WeaponUse;
  /** What a macro gives in place of the dialog. */
  details?: AttackDetails;
}

type Targets = readonly FighterActor[];

async function start(
  clicked: FighterActor,
  act: (actor: FighterActor) => Promise<Result | null>,
): Promise<Result | null> {
  if (isRepeatedClick()) return null;
  const actor = await actingFighter(clicked);
  return actor && unlessRefused(() => act(actor));
}

function findTargets(actor: FighterActor, targeted: Targets, aiming: Aiming): Promise<Targets | null> {
  return targeted.length > 0 ? confirmTargets(actor, preferLiving(targeted), aiming) : chooseTargets(actor, aiming);
}

/** How many targets a weapon takes. A GM is held to that only in a fight that has begun, where actions are counted. */
function mostTargets({ rate, area, second, encounter }: Armed): number {
  return area || (game.user.isGM && !encounter?.round && !second) ? Infinity : rate;
}

/** With too many targets, the user chooses among them. A GM may keep them all, and a GM's macro does so unasked. */
async function withinRate(
  actor: FighterActor,
  targets: Targets,
  aiming: Aiming & { most: number },
  byMacro: boolean,
): Promise<Targets | null> {
  const { item, most } = aiming;
  if (targets.length <= most) return targets;
  const warning = localize(`FRACAS.Attack.${most > 1 ? "overRate" : "overOne"}`, { item, most, count: targets.length });
  if (game.user.isGM && byMacro) {
    notify("warn", warning);
    return targets;
  }
  const all = { label: "FRACAS.Attack.attackAll", icon: "fa-triangle-exclamation", fighters: targets };
  return chooseFighters(actor, targets, { ...aiming, warning, otherwise: game.user.isGM ? all : undefined });
}

/** Attacks the targeted tokens at once, or asks whom to attack. `weapon` is an item's id, or `UNARMED_ID`. */
export function startAttack(clicked: FighterActor, weapon: string, options: StartOptions = {}): Promise<Result | null> {
  return start(clicked, async (actor) => {
    const [sender, targeted] = [localSender(), options.targets ?? targetedFighters()];
    const { mode, manoeuvre, second } = options.details ?? options.use ?? {};
    const use = { mode, manoeuvre, second };
    const armed = armedWith(sender, keyOf(actor), weapon, targeted.map(keyOf), use);
    requireAction(sender, armed.encounter, keyOf(actor), armed.actions);

    if (isBlast(armed.weapon, use)) {
      const byKeyboard = isKeyedClick();
      return (await fetched(import("./blast.ts"))).startBlast(actor, armed, { ...options, byKeyboard });
    }

    const item = weaponName(armed.weapon);
    const title = titleFor(actor, item);
    const aiming = { title, item, weapon, use, most: mostTargets(armed) };
    const plainRoll = { label: "FRACAS.Attack.plainRoll", icon: "fa-dice", fighters: [] };
    const otherwise = (mode ?? manoeuvre ?? second) ? undefined : plainRoll;
    const found = await findTargets(actor, targeted, {
      ...aiming,
      otherwise,
      ...(game.user.isGM && { most: Infinity }),
    });
    const targets = found && (await withinRate(actor, found, aiming, Boolean(options.details)));
    if (!targets) return null;

    const order = { attacker: actor, weapon, targets };
    const usual = { ...situationOf({}), ...use, shots: usualShots(armed, use, targets.length) };
    const details = options.dialog
      ? await (await fetched(import("./dialog.ts"))).askAttackDetails(order, armed, use, title)
      : (options.details ?? usual);
    if (!details) return null;
    return targets.length > 0 ? attack({ ...order, ...details }) : rollWeapon(actor, weapon, situationBonus(details));
  });
}

/** Tries to break a hold. If the hold does not say who has it, the user does. */
export function startEscape(clicked: FighterActor): Promise<Result | null> {
  return start(clicked, async (actor) => {
    if (checkEscape(localSender(), keyOf(actor))) return escapeHold(actor);
    const title = localize("FRACAS.Attack.whoHolds", { name: nameOf(actor) });
    const [holder] = (await chooseTargets(actor, { title, item: "", most: 1 })) ?? [];
    return holder ? escapeHold(actor, holder) : null;
  });
}

/** Uses an ability or a piece of gear. One that has an effect needs targets, as an attack does. */
export function startUse(clicked: FighterActor, itemId: string, options: StartOptions = {}): Promise<Result | null> {
  return start(clicked, async (actor) => {
    const [sender, key, targeted] = [localSender(), keyOf(actor), options.targets ?? targetedFighters()];
    const ability = readyAbility(sender, key, itemId, []);
    requireAction(sender, settingOf(sender.draft, [key, ...targeted.map(keyOf)]).encounter, key);

    const title = titleFor(actor, ability.name);
    const aiming = { title, item: ability.name, friendly: !isHarmful(ability) };
    const targets = hasEffect(ability) ? await findTargets(actor, targeted, aiming) : [];
    if (!targets) return null;
    const asks = options.dialog && abilityRolls(ability);
    const modifier = asks ? await askModifier(actor, title, 100) : situationBonus(situationOf(options.details ?? {}));
    return modifier === null ? null : useItem(actor, itemId, targets, modifier);
  });
}
