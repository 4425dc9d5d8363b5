import { join } from "node:path";
import { STOCK_ICONS } from "../../src/foundry/documents/stock-icons.ts";
import { FIGHTER_TYPES } from "../../src/rulesets/index.ts";
import { fromRoot, readJson, write } from "../files.ts";

/** The icons that the code names, each with its glyph in the game-icons.net set. */
const OWN_ICONS: Record<string, string> = {
  // A type of fighter that has no line of its own below.
  ...Object.fromEntries(FIGHTER_TYPES.map((type) => [type, "person"])),
  bleeding: "bleeding-wound",
  blind: "sight-disabled",
  coma: "coma",
  comatose: "heart-beats",
  dead: "death-skull",
  nutsoid: "screaming",
  out: "flying-flag",
  shock: "knocked-out-stars",
  unconscious: "night-sleep",
  prone: "falling",
  crouching: "kneeling",
  running: "run",
  held: "grab",
  stunned: "knockout",
  surprised: "surprised",
  burning: "flame",
  ego: "spy",
  persona: "gas-mask",
  character: "swordman",
  weapon: "crossed-swords",
  armour: "breastplate",
  gear: "knapsack",
  ability: "magic-swirl",
  archetype: "id-card",
  condition: "aura",
  unarmed: "fist",
};

type Glyphs = Record<string, { body: string }>;

let glyphs: Glyphs | undefined;

function glyphOf(name: string): string {
  glyphs ??= readJson<{ icons: Glyphs }>(fromRoot("node_modules/@iconify-json/game-icons/icons.json")).icons;
  const glyph = glyphs[OWN_ICONS[name] ?? name]?.body;
  if (!glyph) throw new Error(`there is no icon called "${name}" in @iconify-json/game-icons`);
  return glyph;
}

/** Where an icon lies within the system. It throws if there is no such icon. */
export function iconPath(name: string): string {
  glyphOf(name);
  return `icons/${name}.svg`;
}

/** Foundry's canvas cannot draw an SVG that lacks a width and a height. */
function tile(glyph: string): string {
  return `<svg xmlns="http://www.w3.org/2000/svg" width="512" height="512" viewBox="0 0 512 512">
<!-- Glyph from game-icons.net, CC BY 3.0 -->
<rect width="512" height="512" rx="88" fill="#23262e"/>
<g transform="translate(56 56) scale(.78125)">${glyph.replaceAll("currentColor", "#f2ede3")}</g>
</svg>
`;
}

/** Writes the code's own icons, and any others by their names in the set. */
export function writeIcons(system: string, others: string[]): void {
  for (const name of new Set([...Object.keys(OWN_ICONS), ...Object.values(STOCK_ICONS), ...others])) {
    write(join(system, iconPath(name)), tile(glyphOf(name)));
  }
}
