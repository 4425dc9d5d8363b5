// Two of the players' and an alien with things to take, for the tests of what follows a fight.
import { give, tokenUuid } from "./play.js";
import { arena, ego, persona, PISTOL } from "./scenes.js";

export const bullets = (quantity) => ({ name: "Bullets", type: "gear", system: { quantity } });
export const ASH = persona("Ash", { side: "players", class: "nomad", hps: 30 });
export const VERA = ego("Vera", { side: "players", guts: { value: 12, max: 40 } });
const GRUB = persona("Grub", { family: "alien", hps: { value: 24, max: 40 }, weapons: [PISTOL] });
export const camp = (details) => give(arena([ASH, VERA, GRUB], details), "Grub", bullets(10));

/** A fighter's items, each as its quantity and name. */
export const things = (page, name) =>
  page.evaluate(
    (uuid) =>
      fromUuidSync(uuid)
        .actor.items.map((item) => `${item.system.quantity} ${item.name}`)
        .sort(),
    tokenUuid(name),
  );
