import { SYSTEM_ID } from "../../settings.ts";

const TOUR_ID = "firstFight";
/** The sidebar slides open, and a step's highlight is measured once. */
const SLIDE_MILLISECONDS = 300;
const TOOLBAR = ".fracas-toolbar";

const toolbarButton = (id: string): string => `${TOOLBAR} [data-button="${id}"]`;

/** What each step points at. A step with nothing stands in the middle of the screen. */
const STEPS = {
  turns: ".fracas-turns, .fracas-no-turns",
  npcs: toolbarButton("npcs"),
  attack: ".fracas-turn-attack",
  cards: "",
  tools: toolbarButton("tools"),
  forecast: toolbarButton("forecast"),
  options: `${TOOLBAR} [data-action="fracasMenu"]`,
  sheets: "",
};

/** Foundry shows one tab of its sidebar at a time, and starts with the sidebar shut. */
export async function showTracker(): Promise<void> {
  if (ui.sidebar?.expanded && ui.combat?.active) return;
  ui.combat?.activate();
  ui.sidebar?.expand();
  await new Promise((resolve) => setTimeout(resolve, SLIDE_MILLISECONDS));
}

class FracasTour extends foundry.nue.Tour {
  protected override async _preStep(): Promise<void> {
    await super._preStep();
    if (this.currentStep?.selector) await showTracker();
  }

  /** Some buttons appear only once there are fighters. */
  protected override _getTargetElement(selector: string): Element | null {
    return super._getTargetElement(selector) ?? super._getTargetElement(STEPS.turns);
  }
}

/** Lists the tour among Foundry's own. */
export function registerTour(): void {
  const steps = Object.entries(STEPS).map(([id, selector]) => ({
    id,
    title: `FRACAS.Tour.step.${id}.title`,
    content: `FRACAS.Tour.step.${id}.content`,
    ...(selector && { selector }),
  }));
  const words = { title: "FRACAS.Tour.title", description: "FRACAS.Tour.description" };
  const tour = new FracasTour({ namespace: SYSTEM_ID, id: TOUR_ID, ...words, restricted: true, display: true, steps });
  game.tours.register(SYSTEM_ID, TOUR_ID, tour);
}

/** Foundry runs one tour at a time, and starts one of its own in a new world. */
export async function startTour(): Promise<void> {
  foundry.nue.Tour.activeTour?.exit();
  await game.tours.get(`${SYSTEM_ID}.${TOUR_ID}`)?.start();
}
