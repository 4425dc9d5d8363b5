import { Refused, type Result } from "../play/problem.ts";
import * as side from "../play/self-play/side.ts";
import { keyOf, type FighterActor } from "./fighters.ts";
import { unlessRefused } from "./foresight.ts";
import { request } from "./sync/outbox.ts";
import { world } from "./world.ts";

/** The encounters whose referee's side this client is playing, each with what stops it. */
const playing = new Map<string, () => void>();

const CHANGES = ["updateChatMessage", "deleteChatMessage", "updateCombat", "deleteCombat"] as const;

function redrawToolbar(): void {
  void (ui.combat as unknown as { render(options: object): unknown } | undefined)?.render({ parts: ["toolbar"] });
}

export function playTurn(combat: Combat.Implementation, actor: FighterActor): Promise<Result> {
  return side.playTurn({ world, ask: request }, combat.id ?? "", keyOf(actor));
}

export function isPlayingSide(combat: Combat.Implementation): boolean {
  return playing.has(combat.id ?? "");
}

/** Resolves when it has finished, which may be long after, since it waits for the players' answers. */
export async function playSide(combat: Combat.Implementation): Promise<Result> {
  const id = combat.id ?? "";
  if (!game.user.isGM) throw new Refused("gmOnly");
  if (playing.has(id)) throw new Refused("alreadyPlaying");
  let [stopped, wake] = [false, (): void => undefined];
  const hooks = CHANGES.map((name) => [name, Hooks.on(name, () => wake())] as const);
  playing.set(id, () => {
    stopped = true;
    wake();
  });
  redrawToolbar();
  try {
    const changed = (): Promise<void> => new Promise((resolve) => (wake = resolve));
    return await side.playSide({ world, ask: request, changed, isStopped: () => stopped }, id);
  } finally {
    for (const [name, hook] of hooks) Hooks.off(name, hook);
    playing.delete(id);
    redrawToolbar();
  }
}

/** The tracker's button, which starts the side's play or stops it. */
export async function toggleSide(combat: Combat.Implementation): Promise<void> {
  const stop = playing.get(combat.id ?? "");
  if (stop) return stop();
  await unlessRefused(() => playSide(combat));
}
