import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";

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

/** Puts them in the client's bundle, as icons/svg/NAME.svg. */
export function writeCoreIcons(bundle: string): void {
  const { resolve } = createRequire(import.meta.url);
  mkdirSync(join(bundle, "icons/svg"), { recursive: true });
  for (const [name, standIn] of STAND_INS) {
    const icon = readFileSync(resolve(`@fortawesome/fontawesome-free/svgs/solid/${standIn}.svg`), "utf8");
    writeFileSync(join(bundle, `icons/svg/${name}.svg`), icon.replaceAll("currentColor", "#8a8f98"));
  }
}
