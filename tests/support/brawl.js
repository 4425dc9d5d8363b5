// A world with friends and foes, for the tests of whom an action is aimed at.
import { give } from "./play.js";
import { ability, arena, ego, PISTOL } from "./scenes.js";
import { eventually } from "./sheet-world.js";

export const MISS = [100, 99];
export const FOES = ["Bo", "Cy", "Di"];
const FLASK = { name: "Flask", type: "gear", system: { use: { consumed: true, effect: "heal", amount: "5" } } };

/** Ash and Pal, who are Player 1's, against three NPCs whose pistols kill. */
export function brawl() {
  const weapons = [
    { name: "Axe", damage: "+3" },
    { ...PISTOL, rate: 3 },
  ];
  const ash = ego("Ash", { side: "players", weapons, guts: { value: 5, max: 10 } });
  const foes = FOES.map((name) => ego(name, { weapons: [{ ...PISTOL, damage: "30" }] }));
  const dazzle = ability("Dazzle", { roll: "none", modifiers: [{ key: "eye", amount: -20 }], seconds: 10 });
  const fighters = [ash, ego("Pal", { side: "players" }), ...foes];
  return give(arena(fighters, { settings: { revealNames: true } }), "Ash", FLASK, dazzle);
}

/** Who attacked whom on each card, shot by shot. */
export const attacks = (table) =>
  eventually(() =>
    table
      .snapshot()
      .messages.filter(({ system }) => system.action?.kind === "attack")
      .map(
        ({ system: { fighters, parts } }) =>
          `${fighters[0].name}: ${parts.map(({ fighter }) => fighters[fighter].name)}`,
      ),
  );
