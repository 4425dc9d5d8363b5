import type { Mode } from "../play/card.ts";

const V13_MODES: Record<string, Mode> = { gmroll: "gm", blindroll: "blind", selfroll: "self" };
const V14_MODES: Record<string, Mode> = { gm: "gm", blind: "blind", self: "self" };

interface CoreSettings {
  get(scope: "core", key: string): unknown;
}

function isV14(): boolean {
  return game.release.generation >= 14;
}

/** This user's roll mode. v14's in-character mode is public. */
export function currentMode(): Mode {
  const stored = String((game.settings as CoreSettings).get("core", isV14() ? "messageMode" : "rollMode"));
  return (isV14() ? V14_MODES : V13_MODES)[stored] ?? "public";
}

/** An update that replaces the object under a key, where a plain update would merge into it. */
export function replacing(key: string, value: object): Record<string, unknown> {
  if (!isV14()) return { [`==${key}`]: value };
  const { operators } = foundry.data as unknown as {
    operators: { ForcedReplacement: { create(value: object): unknown } };
  };
  return { [key]: operators.ForcedReplacement.create(value) };
}

/** v14 draws the icon of an effect that has no duration only if the effect asks. */
export function alwaysShown(): object {
  if (!isV14()) return {};
  return {
    showIcon: (CONST as unknown as { ACTIVE_EFFECT_SHOW_ICON: { ALWAYS: number } }).ACTIVE_EFFECT_SHOW_ICON.ALWAYS,
  };
}

/** The data of an effect that adds these amounts, by path, in this generation's form. */
export function addingEffect(name: string, amounts: Record<string, number>): { name: string } {
  const changes = Object.entries(amounts).map(([key, amount]) => ({ key, value: String(amount) }));
  return { name, ...(isV14() ? { system: { changes } } : { changes }) };
}

/** Token data for the floor of the level in view. Without it v14 uses the scene's first view. v13 has no levels. */
export function onViewedLevel(): object {
  const level = isV14() ? (canvas as { level?: { id: string; elevation: { base: number } } | null }).level : null;
  return level ? { level: level.id, elevation: level.elevation.base } : {};
}

/** The kind of document that draws a circle. v14 has deprecated templates. */
export function areaDocumentName(): "MeasuredTemplate" | "Region" {
  return isV14() ? "Region" : "MeasuredTemplate";
}

/** Encounters have names from v14. */
export function encounterName(combat: Combat.Implementation): string {
  return (combat as { name?: string }).name ?? "";
}

/** The language key of one of core's context menu entries. */
export function menuLabel({ name, label }: { name?: string; label?: string }): string {
  return label ?? name ?? "";
}

/** A context menu entry that both versions understand. */
export function menuEntry(
  label: string,
  icon: string,
  visible: (target: HTMLElement) => boolean,
  act: (target: HTMLElement) => void,
): object {
  const iconHtml = `<i class="fa-solid ${icon}"></i>`;
  if (!isV14()) return { name: label, icon: iconHtml, condition: visible, callback: act };
  return { label, icon: iconHtml, visible, onClick: (_: Event, target: HTMLElement) => act(target) };
}

/** Shows a message that may hold users' text. Both versions read a notification as HTML. */
export function notify(level: "info" | "warn" | "error", message: string, permanent = false): void {
  ui.notifications?.[level](foundry.utils.escapeHTML(message), { permanent });
}

/** Has v14 end the effects whose time is up at an event of a fight. v13 leaves expiry to modules. */
export async function expireEffects(event: string, context: object): Promise<void> {
  const { registry } = ActiveEffect as { registry?: { refresh(event: string, context: object): Promise<void> } };
  await registry?.refresh(event, context);
}
