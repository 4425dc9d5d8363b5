import { readFileSync } from "node:fs";
import { createRequire } from "node:module";

/** Icons that Foundry ships under icons/svg, each with the Font Awesome icon that stands in for it. */
const STAND_INS = new Map(
  Object.entries({
    aura: "sun",
    blind: "eye-slash",
    blood: "droplet",
    book: "book",
    combat: "hand-fist",
    d20: "dice-d20",
    "d20-grey": "dice-d20",
    daze: "face-dizzy",
    "dice-target": "dice",
    falling: "person-falling",
    hazard: "triangle-exclamation",
    heal: "heart-pulse",
    invisible: "ghost",
    "item-bag": "suitcase",
    "mystery-man": "user-secret",
    shield: "shield",
    skull: "skull",
    sleep: "bed",
    sword: "khanda",
    target: "bullseye",
    unconscious: "bed",
  }),
);

export function coreIcon(name: string): string | undefined {
  const standIn = STAND_INS.get(name);
  if (!standIn) return undefined;
  const path = createRequire(import.meta.url).resolve(`@fortawesome/fontawesome-free/svgs/solid/${standIn}.svg`);
  return readFileSync(path, "utf8").replaceAll("currentColor", "#8a8f98");
}
