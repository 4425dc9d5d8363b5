import { COVER_STEPS, situationOf, type CoverStep, type Situation } from "../../../engine/attack/situation.ts";
import type { Breakdown } from "../../../engine/breakdown.ts";
import { LARGEST } from "../../../engine/fields.ts";
import { rulesetOf } from "../../../engine/registry.ts";
import type { Armed } from "../../../play/actions/armed.ts";
import { aimBlast, chanceOfBlast, mapInUse } from "../../../play/blast/aim.ts";
import { isEnforcedOn } from "../../../play/actions/measured.ts";
import { Refused, type Result } from "../../../play/problem.ts";
import { TABLE_LIMITS } from "../../../play/requests.ts";
import { blast, type BlastRequest } from "../../actions.ts";
import { notify } from "../../compatibility.ts";
import { fighterOf, keyOf, type FighterActor } from "../../fighters.ts";
import { foresee, localSender, orRefusal } from "../../foresight.ts";
import { areaData } from "../../map/areas.ts";
import { placeCircle } from "../../map/place-circle.ts";
import { ask, okButton, titleFor } from "../ask.ts";
import { control, numberIn, typedIn } from "../form.ts";
import { breakdownText, localize, problemText, weaponName } from "../words.ts";
import { percentText } from "./show-odds.ts";
import type { StartOptions } from "./start-attack.ts";
import { chooseTargets, targetedFighters } from "./targets.ts";

/* From a click on a weapon with a radius to a request. */

type Place = Pick<BlastRequest, "targets" | "spot">;

/** The sheet would lie over the map, so it is folded away meanwhile. */
async function withSheetFolded<Done>(actor: FighterActor, work: () => Promise<Done>): Promise<Done> {
  const sheet = actor.sheet as unknown as foundry.applications.api.ApplicationV2 | null;
  const folds = sheet?.rendered && !sheet.minimized ? sheet : null;
  const folding = folds?.minimize();
  try {
    return await work();
  } finally {
    void folding?.then(() => (folds?.rendered ? folds.maximize() : undefined));
  }
}

/** A spot, if the thrower stands on the map in view and the user has a pointer in hand, or else those to be caught. */
async function choosePlace(
  actor: FighterActor,
  { weapon }: Armed,
  title: string,
  { targets = targetedFighters(), byKeyboard }: StartOptions & { byKeyboard: boolean },
): Promise<Place | null> {
  const [item, scene] = [weaponName(weapon), canvas?.ready ? canvas.scene : null];
  const map = mapInUse(localSender(), [keyOf(actor)]);
  const thrower = map?.piece(keyOf(actor));
  if (thrower && scene && scene.id === map?.id && !byKeyboard) {
    notify("info", localize("FRACAS.Blast.place", { item }));
    const data = areaData(scene, item, {
      centre: thrower,
      level: thrower.level,
      metres: weapon.radius ?? 0,
      secret: false,
    });
    const point = await withSheetFolded(actor, () => placeCircle(data));
    return point && { targets: [], spot: { ...point, scene: map.id } };
  }
  if (targets.length > 0) return { targets };
  const warning = localize(thrower ? "FRACAS.Blast.aimAmong" : "FRACAS.Blast.whoIsCaught", { item });
  const otherwise = thrower ? undefined : { label: "FRACAS.Blast.nobody", icon: "fa-bomb", fighters: [] };
  const chosen = await chooseTargets(actor, { title, item, warning, otherwise });
  return chosen && { targets: chosen };
}

function read(form: HTMLFormElement): Partial<Situation> {
  const [distance, cover] = [typedIn(form, "distance"), numberIn(form, "cover")];
  return {
    modifier: numberIn(form, "modifier"),
    ...(distance && { distance: Number(distance) }),
    ...(cover > 0 && { cover: cover as CoverStep }),
    ...(control(form, "range")?.checked === false && { ignore: ["distance"] }),
  };
}

/** Asks for a modifier, and with no map for the distance and cover, and shows the chance as they are typed. */
function askThrow(actor: FighterActor, armed: Armed, title: string, { targets, spot }: Place) {
  const { weapon, encounter, options } = armed;
  const aim = { attacker: keyOf(actor), targets: targets.map(keyOf), spot };
  const foreseen = foresee((sender) => aimBlast(sender, aim, weapon));
  const textsOf = (form: HTMLFormElement): { chance: string; lines: string } => {
    const [sender, working] = [localSender({ force: false }), [] as Breakdown];
    const chance = orRefusal(() => chanceOfBlast(sender, { ...aim, ...read(form) }, weapon, working));
    if (chance instanceof Refused) return { chance: problemText(chance.problem), lines: "" };
    return { chance: localize("FRACAS.Blast.chance", { chance: percentText(chance) }), lines: breakdownText(working) };
  };
  const refresh = (form: HTMLFormElement): void => {
    const texts = okButton(form).disabled ? { chance: "", lines: "" } : textsOf(form);
    for (const [name, text] of Object.entries(texts)) form.querySelector(`[data-${name}]`)?.replaceChildren(text);
  };
  const context = {
    limit: TABLE_LIMITS.modifier,
    furthest: LARGEST,
    dice: `d${rulesetOf(fighterOf(actor)).strike.die(options)}`,
    byHand: !spot && foreseen?.onMap === null,
    maySwitch: !isEnforcedOn(localSender(), encounter),
    covers: COVER_STEPS.filter((step) => step > 0 && step < 100),
  };
  const buttons = [{ label: "FRACAS.Attack.attack", icon: "fa-bomb", answer: read }];
  return ask({ actor, title, template: "attack/blast", context, buttons, refresh });
}

export async function startBlast(
  actor: FighterActor,
  armed: Armed,
  options: StartOptions & { byKeyboard: boolean },
): Promise<Result | null> {
  const title = titleFor(actor, weaponName(armed.weapon));
  const place = await choosePlace(actor, armed, title, options);
  if (!place) return null;
  const details = options.dialog ? await askThrow(actor, armed, title, place) : situationOf(options.details ?? {});
  return details && blast({ attacker: actor, weapon: armed.weapon.id, ...place, ...details });
}
