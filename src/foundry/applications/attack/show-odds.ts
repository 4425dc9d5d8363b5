import { OddsLimitError } from "../../../analysis/odds-limits.ts";
import { percent } from "../../../analysis/percent.ts";
import { DamageError } from "../../../engine/dice/notation.ts";
import { Refused } from "../../../play/problem.ts";
import { oddsFor, type OddsRequest } from "../../odds.ts";
import { localize, problemText } from "../words.ts";

/** A weapon's row is narrow, so it says 60% for 60.0%. */
export function percentText(chance: number): string {
  return percent(chance).replace(".0%", "%");
}

function oddsTexts(order: OddsRequest | null): Record<string, string | false> {
  if (!order) return {};
  try {
    const { hit, meanDamage, down } = oddsFor(order, true);
    return {
      hit: hit !== null && percentText(hit),
      damage: meanDamage !== null && meanDamage.toFixed(1),
      down: down !== null && percentText(down),
    };
  } catch (error) {
    if (error instanceof OddsLimitError) return { note: localize("FRACAS.Attack.tooManyTotals") };
    // The sheet flags a bad formula, and is about to drop a weapon that has gone.
    if (error instanceof DamageError || error instanceof RangeError) return {};
    if (error instanceof Refused) return { note: problemText(error.problem) };
    throw error;
  }
}

const runs = new WeakMap<Element, object>();

/** Fills each `[data-odds]` in its own task, so that nothing waits for them. A later call takes over. */
export async function showOdds(root: HTMLElement, orderOf: (id: string) => OddsRequest | null): Promise<void> {
  const run = {};
  runs.set(root, run);
  for (const line of root.querySelectorAll<HTMLElement>("[data-odds]")) {
    await new Promise((resolve) => setTimeout(resolve));
    if (runs.get(root) !== run || !root.isConnected) return;
    const texts = oddsTexts(orderOf(line.dataset.odds ?? ""));
    for (const figure of line.querySelectorAll<HTMLElement>("[data-figure]")) {
      const text = texts[figure.dataset.figure ?? ""] || "";
      figure.hidden = !text;
      (figure.firstElementChild as HTMLElement).textContent = text;
    }
  }
}
