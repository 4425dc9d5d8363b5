import {
  Forecast,
  ForecastLimitError,
  MOST_ROUNDS,
  type ForecastResult,
  type Winner,
} from "../../analysis/forecast.ts";
import { percent } from "../../analysis/percent.ts";
import { reloadsIn } from "../../analysis/reloads.ts";
import type { Fight } from "../../files/fight.ts";
import { FormatError, printable, shown } from "../../files/format-error.ts";
import { stateAfter } from "../../files/run-step.ts";
import { sheetOf } from "../../files/sheet.ts";
import { SIDES } from "../../engine/fighter-fields.ts";
import { isByMelee } from "../../engine/order.ts";
import { asJson, loadFight, UsageError, type Command } from "../command.ts";

const FIGHTS = { usual: 10_000, most: 10_000_000 } as const;
const WINNERS: Record<Winner, string> = { players: "Players win", referee: "Referee wins", draw: "Draw" };

const TACTICS = "Each fighter picks its weapon, mode and target by a rough estimate, and leaves when its morale fails.";
const LEFT_OUT = "Nobody throws a blast, tries a manoeuvre, uses an ability or treats a wound.";
const PLAYED: Record<ForecastResult["played"], string[]> = {
  plain: ["Each fighter uses its first usable weapon, or its hands, on a random enemy who is not down."],
  tactics: [TACTICS, LEFT_OUT, 'Range and movement count only if every fighter has an "at".'],
  positions: [TACTICS, LEFT_OUT, "Range and movement count, on open ground: there is no cover and no flanking."],
};

function wholeNumber(option: string, text: string | undefined, least: number, most: number): number | undefined {
  if (text === undefined) return undefined;
  const value = text.trim() === "" ? NaN : Number(text);
  if (Number.isInteger(value) && value >= least && value <= most) return value;
  throw new UsageError(`--${option} cannot be ${shown(text)}; give a whole number from ${least} to ${most}`);
}

function forecastFrom(fight: Fight, seed: number, tactics: boolean): Forecast {
  const { fighters, options, clock, conditions } = stateAfter(fight);
  const cast = fight.lineup.end.flatMap((name) => fighters.get(name) ?? []);
  // In a file, a weapon's id is its name.
  const items = cast.map(({ name }) => (sheetOf(fight, name)?.items ?? []).map((item) => ({ ...item, id: item.name })));
  const empty = SIDES.find((side) => !cast.some((fighter) => fighter.side === side));
  if (empty) throw new FormatError("fighters", `a fight needs two sides; give at least one fighter "side": "${empty}"`);
  const placed = cast.map(({ name }) => fight.positions.get(name)).filter((at) => at !== undefined);
  const positions = placed.length === cast.length ? placed : null;
  const conditionRow = conditions.get.bind(conditions);
  try {
    return new Forecast(cast, options, {
      seed,
      second: clock,
      reloads: items.map(reloadsIn),
      tactics,
      positions,
      conditionRow,
    });
  } catch (error) {
    if (!(error instanceof ForecastLimitError)) throw error;
    throw new FormatError("fighters", `${error.message}; lower their attacks or their weapons' rate`);
  }
}

function describe(result: ForecastResult, seed: number): string {
  const { fights, wins, intervals, order, meanRounds, rounds, attacks, fighters } = result;
  const width = Math.max(WINNERS.referee.length, ...fighters.map(({ name }) => printable(name).length));
  const row = (label: string, ...cells: string[]): string =>
    label.padEnd(width) + cells.map((cell) => cell.padStart(8)).join("");
  const outcomes = ([...SIDES, "draw"] as const).map((winner) => {
    const { low, high } = intervals[winner];
    return `${row(WINNERS[winner], percent(wins[winner]))}  (95% interval ${percent(low)} to ${percent(high)})`;
  });
  const span = `${rounds.findIndex((count) => count > 0)} to ${rounds.length - 1}`;
  return [
    `Fights ${fights}, attacks ${attacks}, seed ${seed}`,
    "",
    ...outcomes,
    "",
    `A fight lasts ${meanRounds.toFixed(1)} ${isByMelee(order) ? "melees" : "rounds"} on average (${span}).`,
    "",
    row("", "Down", "Dead"),
    ...fighters.map(({ name, side, down, dead }) => `${row(printable(name), percent(down), percent(dead))}  ${side}`),
    "",
    ...PLAYED[result.played],
    `${MOST_ROUNDS} rounds make a draw.`,
  ].join("\n");
}

export const simulateCommand: Command = {
  summary: "Replay a fight file, then fight on many times to see who wins",
  argument: "FILE",
  options: {
    fights: { value: "N", help: `How many fights, up to ${FIGHTS.most} (default ${FIGHTS.usual})` },
    seed: { value: "S", help: "The same seed gives the same result (default: the file's seed, or 1)" },
    tactics: { help: "Have each fighter choose its weapon, mode and target, as an NPC that plays itself does" },
  },
  run({ argument, json, options }) {
    const fights = wholeNumber("fights", options.fights, 1, FIGHTS.most) ?? FIGHTS.usual;
    const given = wholeNumber("seed", options.seed, Number.MIN_SAFE_INTEGER, Number.MAX_SAFE_INTEGER);
    const fight = loadFight(argument);
    const seed = given ?? fight.seed ?? 1;
    const forecast = forecastFrom(fight, seed, options.tactics !== undefined);
    forecast.play(fights);
    return json ? asJson({ ...forecast.result(), seed }) : describe(forecast.result(), seed);
  },
};
