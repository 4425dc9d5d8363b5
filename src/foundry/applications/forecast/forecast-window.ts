import { Forecast, ForecastLimitError } from "../../../analysis/forecast.ts";
import { DamageError } from "../../../engine/dice/notation.ts";
import { SIDES } from "../../../engine/fighter.ts";
import { reportOf } from "./report.ts";
import { BaseWindow, type Context, type Parts } from "../plain-window.ts";
import { localize } from "../words.ts";
import { fightersIn } from "../../encounters/fight-transfer.ts";
import { optionsIn } from "../../encounters/lookup.ts";
import { encounterOf, fighterOf, habitsOf } from "../../fighters.ts";
import { template } from "../../template.ts";
import { unaskedAnswers } from "../../../play/parts/standing-answers.ts";

/** Enough for every chance of winning to be right to within one point in a hundred, 95 times in a hundred. */
const FIGHTS = 10_000;
/** Half a frame, so that the page goes on drawing. */
const SLICE_MS = 8;
const REDRAW_MS = 500;

/** A forecast of an encounter as it stands, or why there can be none. */
function forecastOf(combat: Combat.Implementation | undefined): Forecast | string {
  if (!combat) return localize("FRACAS.Forecast.ended");
  const actors = fightersIn(combat);
  const fighters = actors.map(fighterOf);
  const missing = SIDES.find((side) => !fighters.some((fighter) => fighter.side === side));
  if (missing) return localize(`FRACAS.Forecast.missing.${missing}`);
  try {
    return new Forecast(fighters, optionsIn(combat), {
      second: encounterOf(combat).seconds,
      habits: actors.map(habitsOf).map(unaskedAnswers),
    });
  } catch (error) {
    if (error instanceof ForecastLimitError) return localize("FRACAS.Forecast.tooLarge", { most: error.limit });
    throw error;
  }
}

/** Plays the encounter many times, a few milliseconds at a time, and shows the tallies as they grow. */
class FracasForecast extends BaseWindow {
  static override DEFAULT_OPTIONS = {
    id: "fracas-forecast",
    classes: ["fracas", "fracas-forecast"],
    window: { title: "FRACAS.Forecast.title", icon: "fa-solid fa-chart-column", resizable: true },
    position: { width: 480, height: 680 },
    actions: {
      cancel(this: FracasForecast): void {
        this.#running = false;
      },
      again(this: FracasForecast): void {
        void this.run(this.#combatId);
      },
    },
  };

  static override PARTS: Parts = {
    status: { template: template("forecast/status") },
    report: { template: template("forecast/report"), scrollable: [""] },
  };

  #combatId = "";
  #forecast: Forecast | null = null;
  #problem = "";
  #running = false;

  async run(combatId: string): Promise<void> {
    const made = forecastOf(game.combats.get(combatId));
    const forecast = typeof made === "string" ? null : made;
    this.#combatId = combatId;
    this.#forecast = forecast;
    this.#problem = typeof made === "string" ? made : "";
    this.#running = forecast !== null;
    await this.render({ force: true });
    if (!forecast) return;
    try {
      await this.#play(forecast);
    } catch (error) {
      if (!(error instanceof DamageError)) throw error;
      this.#problem = localize("FRACAS.Forecast.badDamage", { formula: error.formula });
    } finally {
      if (this.#forecast === forecast) {
        this.#running = false;
        await this.render();
      }
    }
  }

  /** Stops early when it is cancelled, the window closes, or another forecast takes its place. */
  async #play(forecast: Forecast): Promise<void> {
    let redrawAt = performance.now();
    while (this.#running && this.#forecast === forecast && forecast.fights < FIGHTS) {
      const until = performance.now() + SLICE_MS;
      forecast.play(FIGHTS - forecast.fights, () => performance.now() >= until);
      this.element.querySelector("progress")?.setAttribute("value", String(forecast.fights));
      if (until > redrawAt) {
        await this.render({ parts: ["report"] });
        redrawAt = performance.now() + REDRAW_MS;
      }
      await new Promise((resolve) => setTimeout(resolve));
    }
  }

  protected override async _preparePartContext(partId: string): Promise<Context> {
    const played = this.#problem ? 0 : (this.#forecast?.fights ?? 0);
    if (partId === "report")
      return {
        problem: this.#problem,
        running: this.#running,
        report: played > 0 && this.#forecast && reportOf(this.#forecast.result()),
      };
    const summary = localize(played < FIGHTS ? "FRACAS.Forecast.cancelled" : "FRACAS.Forecast.done", {
      fights: played.toLocaleString(game.i18n.lang),
    });
    return { running: this.#running, played, total: FIGHTS, summary: this.#problem ? "" : summary };
  }

  protected override _onClose(options: object): void {
    super._onClose(options);
    this.#forecast = null;
  }
}

let forecastWindow: FracasForecast | undefined;

export async function openForecast(combat: Combat.Implementation): Promise<void> {
  if (game.user.isGM) await (forecastWindow ??= new FracasForecast()).run(combat.id ?? "");
}
