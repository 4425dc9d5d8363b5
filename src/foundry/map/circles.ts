import { circleOf, drawnNow, hasFaded } from "../../play/blast/circles.ts";
import { localize } from "../applications/words.ts";
import { recordOf } from "../cards.ts";
import { currentLease } from "../sync/lease.ts";
import { world } from "../world.ts";
import { areasOn, createArea, deleteAreas } from "./areas.ts";

/* The writer draws a blast's circle when its card changes, and at no other time, so one that a GM deletes stays gone. */

let drawing: Promise<void> = Promise.resolve();

/** Takes away the circles that have faded, and with a card's id, makes its circle agree with it. */
async function update(id?: string): Promise<void> {
  if (!currentLease()) return;
  const circle = id === undefined ? null : circleOf(world.card(id));
  for (const scene of game.scenes) {
    const areas = areasOn(scene);
    const stale = areas.filter(
      ({ drawn, circle: shown }) =>
        hasFaded(world, drawn, circle ? id : undefined) || (drawn.card === id && shown !== JSON.stringify(circle)),
    );
    await deleteAreas(
      scene,
      stale.map((area) => area.id),
    );
    const isDrawn = areas.some((area) => area.drawn.card === id && !stale.includes(area));
    if (id && circle?.scene === scene.id && !isDrawn)
      await createArea(scene, localize("FRACAS.Blast.circle"), circle, drawnNow(world, id));
  }
}

function updateInTurn(id?: string): void {
  drawing = drawing.then(() => update(id)).catch((error: unknown) => console.warn(error));
}

export function followBlasts(): void {
  const followCard = (message: ChatMessage.Implementation): void => {
    if (recordOf(message)?.action.kind === "blast") updateInTurn(message.id ?? "");
  };
  Hooks.on("createChatMessage", followCard);
  Hooks.on("updateChatMessage", (message, changed) => void ("system" in changed && followCard(message)));
  Hooks.on("deleteChatMessage", followCard);
  Hooks.on("updateCombat", (_, changed) => void ("round" in changed && updateInTurn()));
  for (const hook of ["deleteCombat", "updateWorldTime"] as const) Hooks.on(hook, () => updateInTurn());
}
