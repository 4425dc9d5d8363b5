import { iconPath } from "../../documents/icons.ts";
import { shownByEffect } from "../../documents/statuses.ts";
import { changedFigure, changesOf } from "../../effects.ts";
import { localize, modifierName } from "../words.ts";
import { openSheet } from "./core-sheet.ts";
import type { View } from "./views/subject.ts";
import { joined } from "./views/words.ts";

type Effect = ActiveEffect.Implementation;
export type Bearer = Actor.Implementation | Item.Implementation;

const SIGNS: Record<string, string> = { subtract: "−", multiply: "×", override: "= ", upgrade: "≥ ", downgrade: "≤ " };

/** An actor's list has its items' effects too, and leaves out the icons that only mirror its conditions. */
function effectsOf(bearer: Bearer): Effect[] {
  const all = bearer instanceof Actor ? [...bearer.allApplicableEffects()] : bearer.effects.contents;
  return all.filter((effect) => !shownByEffect(effect) && !CONFIG.statusEffects.some(({ _id }) => _id === effect.id));
}

/** Copies of an item share their effects' ids. */
const keyOf = (effect: Effect): string => `${effect.parent?.id}.${effect.id}`;

function changeTexts(effect: Effect): string[] {
  const { target } = effect;
  return changesOf(effect).map(({ key, type, value }) => {
    const amount = type === "add" ? String(value).replace(/^(?![+-])/, "+") : (SIGNS[type] ?? "") + String(value);
    const text = `${modifierName(key.replace(/^system\.(attributes\.)?/, ""))} ${amount.replace(/^-/, "−")}`;
    const inert =
      target instanceof Actor &&
      !changedFigure(key) &&
      key.startsWith("system.") &&
      !foundry.utils.hasProperty(target._source, key);
    return inert && type !== "custom" ? localize("FRACAS.Sheet.noEffect", { text }) : text;
  });
}

export function effectViews(bearer: Bearer): View[] {
  return effectsOf(bearer).map((effect) => ({
    key: keyOf(effect),
    name: effect.name,
    img: effect.img ?? iconPath("ability"),
    active: effect.active,
    enabled: !effect.disabled,
    traits: joined([
      effect.isSuppressed && localize("FRACAS.Sheet.effects.suppressed"),
      effect.parent !== bearer && effect.parent?.name,
      ...changeTexts(effect),
    ]),
  }));
}

async function confirmDeletion(effect: Effect): Promise<void> {
  const warning = localize("FRACAS.Sheet.deleteWarning", { item: effect.name, name: effect.parent?.name ?? "" });
  const agreed = await foundry.applications.api.DialogV2.confirm({
    window: { title: localize("FRACAS.Sheet.deleteNamed", { name: effect.name }) },
    content: `<p>${foundry.utils.escapeHTML(warning)}</p>`,
  });
  if (agreed && effect.parent?.effects.has(effect.id ?? "")) await effect.delete();
}

const onEffect = (act: (effect: Effect) => unknown) => (bearer: Bearer, key: string) => {
  const effect = effectsOf(bearer).find((each) => keyOf(each) === key);
  return effect && act(effect);
};

/** By action. `key` is the row's. */
export const EFFECT_ACTS: Record<string, (bearer: Bearer, key: string) => unknown> = {
  async createEffect(parent) {
    const data = { name: localize("FRACAS.Sheet.effects.unnamed"), img: iconPath("ability") };
    openSheet(await ActiveEffect.implementation.create(data, { parent }));
  },
  openEffect: onEffect(openSheet),
  toggleEffect: onEffect((effect) => effect.update({ disabled: !effect.disabled })),
  deleteEffect: onEffect(confirmDeletion),
};
