import { Forecast, ForecastLimitError } from "../../../analysis/forecast.ts";
import { reloadsIn } from "../../../analysis/reloads.ts";
import { isDead } from "../../../engine/conditions.ts";
import { DamageError } from "../../../engine/dice/notation.ts";
import { SIDES } from "../../../engine/fighter-fields.ts";
import { resolveOrder } from "../../../engine/order.ts";
import { mapUseIn } from "../../../play/encounters.ts";
import { positionsOf } from "../../../play/map/positions.ts";
import { once } from "../clicks.ts";
import { watchWhileOpen } from "../table-watch.ts";
import { reportOf } from "./report.ts";
import { BaseWindow, type Context, type Parts } from "../plain-window.ts";
import { localize } from "../words.ts";
import { encounterName } from "../../compatibility.ts";
import { fightersIn, optionsIn } from "../../encounters/lookup.ts";
import { encounterOf, fighterOf, habitsOf, keyOf, storedItems } from "../../fighters.ts";
import { template } from "../../template.ts";
import { unaskedAnswers } from "../../../play/parts/standing-answers.ts";
import { conditionRow, conditionRows } from "../../conditions.ts";
import { world, worldEncounter } from "../../world.ts";

/** Enough for every chance of winning to be right to within one point in a hundred, 95 times in a hundred. */
const FIGHTS = 10_000;
/** Half a frame, so that the page goes on drawing. */
const SLICE_MS = 8;
const REDRAW_MS = 500;

type Inputs = ConstructorParameters<typeof Forecast>;

/** The GM's switch. Until it is touched, tactics are played where the map is in use. */
let chosenTactics: boolean | null = null;

function playsTactics(combat: Combat.Implementation | null | undefined): boolean {
  return chosenTactics ?? mapUseIn(world, combat && worldEncounter(combat)) !== "off";
}

/** What a forecast of an encounter starts from. Those who are dead or out of the fight take no part. */
function inputsOf(combat: Combat.Implementation): Inputs {
  const all = fightersIn(combat).map((actor) => ({ actor, fighter: fighterOf(actor) }));
  const options = optionsIn(combat);
  options.order = resolveOrder(
    options.order,
    all.map(({ fighter }) => fighter),
  );
  const present = all.filter(({ fighter }) => !isDead(fighter) && !fighter.imposed.includes("out"));
  const [tactics, keys] = [playsTactics(combat), present.map(({ actor }) => keyOf(actor))];
  const positions = tactics ? [...positionsOf(world, worldEncounter(combat), keys).values()] : [];
  const settings = {
    tactics,
    positions: positions.length > 0 ? positions : null,
    conditionRow,
    second: encounterOf(combat).seconds,
    habits: present.map(({ actor }) => unaskedAnswers(habitsOf(actor))),
    reloads: present.map(({ actor }) => reloadsIn(storedItems(actor))),
  };
  return [present.map(({ fighter }) => fighter), options, settings];
}

/** Changes whenever a forecast of the encounter would. The inputs only look conditions up, so their rows are added. */
function fingerprintOf(combat: Combat.Implementation | null | undefined): string {
  return combat ? JSON.stringify([combat.id, inputsOf(combat), conditionRows()]) : "";
}

/** Such as "Encounter 2, Arena: round 3". */
function labelOf(combat: Combat.Implementation): string {
  const number = game.combats.filter(({ scene }) => scene === combat.scene).findIndex(({ id }) => id === combat.id) + 1;
  const name = [encounterName(combat) || localize("FRACAS.Forecast.encounter", { number }), combat.scene?.name];
  const slots = { name: name.filter(Boolean).join(", "), round: combat.round };
  return localize(combat.started ? "FRACAS.Forecast.inRound" : "FRACAS.Forecast.notBegun", slots);
}

/** A forecast of an encounter as it stands, or why there can be none. */
function forecastOf(combat: Combat.Implementation | null | undefined): Forecast | string {
  if (!combat) return localize("FRACAS.Forecast.ended");
  const inputs = inputsOf(combat);
  const missing = SIDES.find((side) => !inputs[0].some((fighter) => fighter.side === side));
  if (missing) return localize(`FRACAS.Forecast.missing.${missing}`);
  try {
    return new Forecast(...inputs);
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
      cancel: once((self: FracasForecast) => (self.#running = false)),
      tactics(this: FracasForecast, _event: Event, target: HTMLElement): void {
        chosenTactics = (target as HTMLInputElement).checked;
        void this.run(game.combat);
      },
      again: once((self: FracasForecast) => self.run(game.combat)),
    },
  };

  static override PARTS: Parts = {
    status: { template: template("forecast/status") },
    report: { template: template("forecast/report"), scrollable: [""] },
  };

  #label = "";
  #tactics = false;
  /** Of the encounter that was forecast, as it stood then. */
  #fingerprint = "";
  #stale = false;
  #forecast: Forecast | null = null;
  #problem = "";
  #running = false;

  async run(combat: Combat.Implementation | null | undefined): Promise<void> {
    const made = forecastOf(combat);
    const forecast = typeof made === "string" ? null : made;
    this.#label = combat ? labelOf(combat) : "";
    this.#fingerprint = fingerprintOf(combat);
    this.#tactics = playsTactics(combat);
    this.#stale = false;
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
    const [label, stale, running] = [this.#label, this.#stale, this.#running];
    return {
      label,
      stale,
      running,
      played,
      tactics: this.#tactics,
      total: FIGHTS,
      summary: this.#problem ? "" : summary,
    };
  }

  protected override async _onFirstRender(context: Context, options: object): Promise<void> {
    await super._onFirstRender(context, options);
    watchWhileOpen(this, () => this.#noteStaleness(), ["fighters", "encounter", "users"]);
  }

  #noteStaleness(): void {
    const stale = fingerprintOf(game.combat) !== this.#fingerprint;
    if (stale === this.#stale) return;
    this.#stale = stale;
    void this.render({ parts: ["status"] });
  }

  protected override _onClose(options: object): void {
    super._onClose(options);
    this.#forecast = null;
  }
}

let forecastWindow: FracasForecast | undefined;

export async function openForecast(combat: Combat.Implementation): Promise<void> {
  await (forecastWindow ??= new FracasForecast()).run(combat);
}
