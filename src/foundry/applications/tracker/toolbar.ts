import { actionsPerMelee, orderRule, type Order } from "../../../engine/order.ts";
import { optionsIn, orderOf } from "../../encounters/lookup.ts";
import { MAP_CHOICES, ORDER_CHOICES, PAINFUL_CHOICES } from "../../../play/encounter.ts";
import { isRefereesTurn } from "../../../play/self-play/side.ts";
import { encounterOf, fighterOf, isFighter } from "../../fighters.ts";
import { momentOf } from "../../../play/turns/turn-state.ts";
import { isPlayingSide } from "../../self-play.ts";
import { world, worldEncounter } from "../../world.ts";
import { woundsInPlay } from "../offered.ts";
import { choices, localize } from "../words.ts";
import { buttonsIn } from "./buttons.ts";
import { selectedNpcs } from "./together.ts";
import { awaitedQuestions, awaitedUsers } from "./waiting.ts";

/** Whether melees mean anything in this fight: its rounds are melees, or somebody's attacks are counted by them. */
function countsMelees(combat: Combat.Implementation, order: Order): boolean {
  const options = optionsIn(combat);
  return combat.combatants.some(
    ({ actor }) => isFighter(actor) && Number.isFinite(actionsPerMelee(fighterOf(actor), order, options)),
  );
}

function clockText(combat: Combat.Implementation, order: Order): string {
  const encounter = encounterOf(combat);
  const { melee, pass } = momentOf(combat.round, encounter);
  const slots = { seconds: encounter.seconds, melee: melee + 1, pass };
  if (orderRule(order).byMelee) return localize("FRACAS.Tracker.clockWithPass", slots);
  return localize(countsMelees(combat, order) ? "FRACAS.Tracker.clockWithMelee" : "FRACAS.Tracker.clock", slots);
}

/** The options of one of an encounter's own settings. */
function labelled(values: readonly string[], prefix: string): object {
  return choices(values, (value) => (value === "world" ? "FRACAS.Tracker.asWorld" : `${prefix}.${value}`));
}

/** The button that plays the referee's side, or stops it. */
function sideButton(combat: Combat.Implementation): object | null {
  if (isPlayingSide(combat)) return { icon: "fa-stop", label: "FRACAS.SelfPlay.stop" };
  return isRefereesTurn(world, worldEncounter(combat)) ? { icon: "fa-play", label: "FRACAS.SelfPlay.side" } : null;
}

function encounterContext(combat: Combat.Implementation): object {
  const order = orderOf(combat);
  const own = encounterOf(combat);
  return {
    order: combat.combatants.size > 0 && localize(`FRACAS.Tracker.order.${order}`),
    clock: combat.started && clockText(combat, order),
    together: game.user.isGM && combat.combatants.size > 0 && { count: selectedNpcs(combat).length },
    side: game.user.isGM && sideButton(combat),
    own: { order: own.order, painful: own.painful, map: own.map },
    orders: labelled(ORDER_CHOICES, "FRACAS.Setting.order"),
    maps: labelled(MAP_CHOICES, "FRACAS.Setting.useMap"),
    painfuls: (woundsInPlay() || own.painful !== "world") && labelled(PAINFUL_CHOICES, "FRACAS.Tracker.painful"),
  };
}

/** What stands between Foundry's header and the list. */
export function toolbarContext(combat: Combat.Implementation | null, menuOpen: boolean): object {
  const questions = awaitedQuestions();
  return {
    ...(combat && encounterContext(combat)),
    menuOpen,
    buttons: buttonsIn("toolbar", combat),
    menu: buttonsIn("menu", combat),
    waiting: questions.length > 0 && localize("FRACAS.Tracker.waitingFor", { users: awaitedUsers(questions) }),
  };
}
