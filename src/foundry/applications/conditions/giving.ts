import { rowNameOf } from "../../../files/stored/condition-item.ts";
import { doGmAction } from "../../actions.ts";
import { asCondition, conditionRow, givenTo, isConditionItem } from "../../conditions.ts";
import { statusIdOf } from "../../documents/statuses.ts";
import { actorByKey, isFighter, type FighterActor } from "../../fighters.ts";
import { durationText } from "../sheets/views/words.ts";
import { conditionName, localize } from "../words.ts";

/* The ways in which people give and clear conditions: by dropping one, and by the buttons beside a fighter's chips. */

/** Gives a condition for its item's usual time. One that only a compendium has is first brought into the world. */
export async function giveDropped(item: Item.Implementation, actor: FighterActor): Promise<void> {
  const condition = rowNameOf(item.name);
  const isNew = !conditionRow(condition) && game.user.isGM;
  if (isNew && !(await Item.implementation.create(game.items.fromCompendium(item) as Item.CreateData))) return;
  await doGmAction([actor], { name: "give", condition, seconds: asCondition(item).system.seconds });
}

/** Gives the condition that some drag data stands for, if it stands for one. */
export async function dropCondition({ type, uuid }: { type?: string; uuid?: string }, actor: unknown): Promise<void> {
  const item = type === "Item" && uuid ? await fromUuid<Item.Implementation>(uuid) : null;
  if (item && isConditionItem(item) && actor instanceof Actor && isFighter(actor)) await giveDropped(item, actor);
}

/** The action of a button that names a fighter, and a condition to clear. With no condition it stands the fighter up. */
export function onConditionButton({ detail }: MouseEvent, button: HTMLElement): void {
  const { fighter = "", condition, letGo } = button.dataset;
  const actor = actorByKey(fighter);
  // The button is about to go, so the keyboard moves to one that its row of the tracker keeps.
  if (detail === 0) button.closest(".fracas-turn")?.querySelector<HTMLElement>('[data-action="fracasRow"]')?.focus();
  if (!actor || detail > 1) return;
  void doGmAction(
    [actor],
    condition ? { name: "clear", condition, ...(letGo ? { letGo: true } : {}) } : { name: "stand" },
  );
}

function tokenAt(x: number, y: number): TokenDocument.Implementation | undefined {
  const seen = (canvas?.tokens?.placeables ?? []).filter(({ visible }) => visible).map(({ document }) => document);
  return seen.findLast((token) => {
    const { width, height } = token.getSize();
    return x >= token.x && x < token.x + width && y >= token.y && y < token.y + height;
  });
}

/** A token's icons have no room for it, so the HUD's tooltips tell the time left. */
function showTimeLeft(actor: Actor.Implementation | null | undefined, hud: HTMLElement): void {
  const controls = [...hud.querySelectorAll<HTMLElement>("[data-status-id]")];
  for (const { name, label, seconds } of actor ? givenTo(actor) : []) {
    const control = controls.find(({ dataset }) => dataset.statusId === statusIdOf(name));
    if (!control || seconds === null) continue;
    const slots = { condition: conditionName(name, label), time: durationText(seconds) };
    control.dataset.tooltipText = localize("FRACAS.Given.left", slots);
  }
}

export function registerGiving(): void {
  Hooks.on("dropCanvasData", (_canvas, data) => void dropCondition(data, tokenAt(data.x, data.y)?.actor));
  Hooks.on("renderTokenHUD", (hud, element) => showTimeLeft(hud.object?.actor, element));
}
