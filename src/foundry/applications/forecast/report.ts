import { MOST_ROUNDS, type ForecastResult } from "../../../analysis/forecast.ts";
import { percent } from "../../../analysis/percent.ts";
import { SIDES } from "../../../engine/fighter-fields.ts";
import { isByMelee } from "../../../engine/order.ts";
import { localize } from "../words.ts";
import { chartOf } from "./chart.ts";

/** The players' least share of the fights that someone wins, for each verdict. */
const VERDICTS = [
  [0.95, "easy"],
  [0.6, "favoured"],
  [0.4, "even"],
  [0.05, "outmatched"],
  [0, "hopeless"],
] as const;

function verdictOf({ wins }: ForecastResult): string {
  if (wins.draw >= 0.5) return "stalemate";
  return VERDICTS.find(([least]) => wins.players / (1 - wins.draw) >= least)?.[1] ?? "hopeless";
}

/** How the fighters were played, and what that leaves out. */
function assumptionsOf({ played }: ForecastResult, unit: string): string {
  const slots = { most: MOST_ROUNDS, unit };
  if (played === "plain") return localize("FRACAS.Forecast.tactics", slots);
  return localize("FRACAS.Forecast.chosen", { ...slots, ground: localize(`FRACAS.Forecast.ground.${played}`) });
}

/** A forecast's result in words and figures. */
export function reportOf(result: ForecastResult): object {
  const { wins, intervals, order, meanRounds, rounds, fighters } = result;
  const unit = localize(isByMelee(order) ? "FRACAS.Forecast.melees" : "FRACAS.Forecast.rounds");
  const chance = (share: number): object => ({ text: percent(share), fill: (100 * share).toFixed(1) });
  const lengths = {
    unit,
    mean: meanRounds.toFixed(1),
    least: rounds.findIndex((count) => count > 0),
    most: rounds.length - 1,
  };
  return {
    verdict: localize(`FRACAS.Forecast.verdict.${verdictOf(result)}`),
    outcomes: ([...SIDES, "draw"] as const).map((winner) => ({
      ...chance(wins[winner]),
      name: localize(`FRACAS.Forecast.winner.${winner}`),
      interval: localize("FRACAS.Forecast.range", {
        from: percent(intervals[winner].low),
        to: percent(intervals[winner].high),
      }),
    })),
    unit,
    lengths: localize("FRACAS.Forecast.lengths", lengths),
    chart: chartOf(rounds),
    fighters: fighters.map(({ name, side, down, dead }) => ({
      name,
      side: localize(`FRACAS.Side.${side}`),
      chances: [chance(down), chance(dead)],
    })),
    tactics: assumptionsOf(result, unit),
  };
}
