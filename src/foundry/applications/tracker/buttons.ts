import { chooseFile } from "../choose-file.ts";
import { forGm } from "../on-demand.ts";
import { importFightFile, openQuickNpcs, openRoster, setUpSample } from "../start/launch.ts";
import { startTour } from "../start/tour.ts";

/** `toolbar` is always in sight, `menu` is behind the toolbar's last button, and `empty` is in an empty list. */
export type ButtonPlace = "toolbar" | "menu" | "empty";

/** A GM's button on the tracker. */
interface TrackerButton {
  /** A language key. */
  label: string;
  icon: string;
  places: ButtonPlace[];
  /** It is shown only while the encounter has fighters. */
  needsFighters?: true;
  act(combat: Combat.Implementation | null): unknown;
}

export const TRACKER_BUTTONS: Record<string, TrackerButton> = {
  sample: { label: "FRACAS.Start.sample", icon: "fa-play", places: ["empty"], act: () => setUpSample() },
  npcs: { label: "FRACAS.Npcs.title", icon: "fa-user-plus", places: ["toolbar", "empty"], act: openQuickNpcs },
  tools: {
    label: "FRACAS.Tools.title",
    icon: "fa-briefcase-medical",
    places: ["toolbar"],
    act: async () => (await forGm(() => import("../tools/tools-window.ts")))?.openTools(),
  },
  forecast: {
    label: "FRACAS.Forecast.title",
    icon: "fa-chart-column",
    places: ["toolbar"],
    needsFighters: true,
    act: async (combat) =>
      combat && (await forGm(() => import("../forecast/forecast-window.ts")))?.openForecast(combat),
  },
  roster: { label: "FRACAS.Roster.title", icon: "fa-table-list", places: ["menu", "empty"], act: openRoster },
  tour: { label: "FRACAS.Start.takeTour", icon: "fa-route", places: ["menu"], act: startTour },
  export: {
    label: "FRACAS.Transfer.export",
    icon: "fa-file-export",
    places: ["menu"],
    needsFighters: true,
    act: async (combat) =>
      combat && (await forGm(() => import("../../encounters/fight-transfer.ts")))?.saveFight(combat),
  },
  import: {
    label: "FRACAS.Transfer.import",
    icon: "fa-file-import",
    places: ["menu", "empty"],
    act: () => chooseFile(".json,application/json", importFightFile),
  },
};

export function buttonsIn(place: ButtonPlace, combat: Combat.Implementation | null): object[] {
  const hasFighters = Boolean(combat?.combatants.size);
  return Object.entries(TRACKER_BUTTONS)
    .filter(
      ([, { places, needsFighters }]) => game.user.isGM && places.includes(place) && (hasFighters || !needsFighters),
    )
    .map(([id, { label, icon }]) => ({ id, label, icon }));
}
