import { actorByKey, fightersAmong, keyOf, type FighterActor } from "../../fighters.ts";
import { changed } from "../table-watch.ts";

/** The keys of selected fighters that have no token on the map. */
const ticked = new Set<string>();

function controlledTokens(): Token.Implementation[] {
  return canvas?.ready ? (canvas.tokens?.controlled ?? []) : [];
}

/** The selected tokens' fighters, then those ticked in a list. The tracker and the tools share this one selection. */
export function selectedFighters(): FighterActor[] {
  const actors = [...controlledTokens().map((token) => token.actor), ...[...ticked].map(actorByKey)];
  return fightersAmong(actors);
}

/** Ticking a fighter selects its token, if it has one on the map. */
export function select(key: string, selected: boolean): void {
  const actor = actorByKey(key);
  if (!selected) {
    ticked.delete(key);
    for (const token of controlledTokens()) if (token.actor === actor) token.release();
  } else if (actor && !actor.getActiveTokens(!actor.isToken)[0]?.control({ releaseOthers: false })) ticked.add(key);
  changed("selection");
}

/** Sets the boxes in place, since a render in the middle of a double click would swallow it. */
export function showSelection(root: HTMLElement): void {
  const keys = new Set(selectedFighters().map(keyOf));
  for (const box of root.querySelectorAll<HTMLInputElement>("input[data-key]"))
    box.checked = keys.has(box.dataset.key ?? "");
}

/** The action of a fighter's tick box. */
export function tick(_event: Event, box: HTMLElement): void {
  select(box.dataset.key ?? "", (box as HTMLInputElement).checked);
}
