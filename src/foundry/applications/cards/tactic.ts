import { percent } from "../../../analysis/percent.ts";
import type { Tactic } from "../../../play/self-play/tactic.ts";
import { numeral, tell } from "../words.ts";

function oddsText(tactic: Tactic): string {
  if (tactic.why !== "attack") return "";
  if (!tactic.odds) return tell("FRACAS.SelfPlay.noOdds");
  const { hit, meanDamage, down } = tactic.odds;
  return tell("FRACAS.SelfPlay.odds", { hit: percent(hit), damage: meanDamage.toFixed(1), down: percent(down) });
}

/** Why a fighter that played itself did this. It gives away the fighter's figures, so only a GM is shown it. */
export function tacticText(tactic: Tactic): string {
  const { why, walk } = tactic;
  const slots = {
    foe: "foe" in tactic ? tactic.foe : "",
    foes: why === "attack" ? tactic.foes : 0,
    morale: why === "flee" ? tactic.morale : 0,
  };
  const reason = tell(`FRACAS.SelfPlay.why.${slots.foes === 1 ? "onlyFoe" : why}`, slots);
  const moved = walk && tell("FRACAS.SelfPlay.moved", { length: `${numeral(walk.length)} ${walk.units}`.trim() });
  return [reason, moved, oddsText(tactic)].filter(Boolean).join(" ");
}
