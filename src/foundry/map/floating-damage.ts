import { changesBetween, knowsPoolChanges, poolChangesOf, type PoolChanges } from "../../play/pool-changes.ts";
import { POOLS } from "../../rulesets/index.ts";
import { diceLanded } from "../applications/cards/throws.ts";
import { localize, signedNumeral } from "../applications/words.ts";
import { readCard, recordOf } from "../cards.ts";
import { actorByKey, isFighter, typeOf, type FighterActor } from "../fighters.ts";
import { isUnseen, knows, refOf, viewer } from "../secrecy.ts";
import { storedNumber } from "../sync/holding-writes.ts";
import { isByWriter } from "../sync/writes.ts";

/*
 * Damage and healing float over tokens, at each client by itself. What the writer does is read from its cards, which say
 * who may know it. An edit by hand has no card, and is read from the actor. Either way a client compares with what it
 * last heard, so nothing floats twice or at a reload.
 */

type Token = foundry.canvas.placeables.Token.Implementation;

/** These lie on the map, and so take no colour from the theme. */
const COLOURS = { harm: "#ff6b5e", heal: "#6fe08c" };

const heardOfCards = new WeakMap<object, Map<string, PoolChanges> | undefined>();
const heardOfTokens = new WeakMap<object, PoolChanges>();

/** Resolves once the text has gone. Core draws nothing if the user has turned scrolling text off. */
export async function drawFloat(point: Canvas.Point, changes: PoolChanges, duration = 2000): Promise<void> {
  const entries = Object.entries(changes);
  const lines = entries.map(([pool, change]) => `${signedNumeral(change)} ${localize(`FRACAS.Pool.${pool}`)}`);
  await canvas?.interface?.createScrollingText(point, lines.join("\n"), {
    // Core scrolls the names of conditions from the token's centre, and this starts above them.
    anchor: CONST.TEXT_ANCHOR_POINTS.BOTTOM,
    duration,
    fill: entries.some(([, change]) => change < 0) ? COLOURS.harm : COLOURS.heal,
    fontSize: 32,
    jitter: 0.25,
    stroke: 0x000000,
    strokeThickness: 4,
  });
}

function float(token: Token, changes: PoolChanges): void {
  const { actor, document } = token;
  if (Object.keys(changes).length === 0 || !token.visible || document.isSecret) return;
  if (isFighter(actor) && !isUnseen(refOf(actor))) void drawFloat(document.getCenterPoint(), changes);
}

/** By fighter's key, what is about to float. */
const sums = new Map<string, PoolChanges>();

/** A group's cards arrive together, and their numbers would hide each other, so they are added up. */
function floatSoon(key: string, changes: PoolChanges): void {
  const sum = sums.get(key) ?? {};
  for (const [pool, change] of Object.entries(changes)) sum[pool] = (sum[pool] ?? 0) + change;
  sums.set(key, sum);
  queueMicrotask(() => {
    const actor = sums.delete(key) && actorByKey(key);
    if (actor) for (const token of actor.getActiveTokens(!actor.isToken)) float(token, changesBetween({}, sum));
  });
}

async function followCard(message: ChatMessage.Implementation): Promise<void> {
  const [before, after] = [heardOfCards.get(message), readCard(message, poolChangesOf)];
  heardOfCards.set(message, after);
  const card = recordOf(message);
  if (!card || !canvas?.ready) return;
  await diceLanded(message);
  for (const key of new Set([...(before?.keys() ?? []), ...(after?.keys() ?? [])])) {
    if (knowsPoolChanges(viewer, card, key)) floatSoon(key, changesBetween(before?.get(key), after?.get(key)));
  }
}

/** As stored, since an Active Effect that moves a pool is no damage. */
function storedPools(actor: FighterActor): PoolChanges {
  return Object.fromEntries(POOLS[typeOf(actor)].map((pool) => [pool, storedNumber(actor, `${pool}.value`)]));
}

function noteToken(document: TokenDocument.Implementation): void {
  if (isFighter(document.actor)) heardOfTokens.set(document, storedPools(document.actor));
}

/** An actor's unlinked tokens follow it until they have pools of their own, so each token is read by itself. */
function followActor(updated: Actor.Implementation, changed: object): void {
  for (const token of updated.getActiveTokens()) {
    const [{ actor, document }, before] = [token, heardOfTokens.get(token.document)];
    noteToken(document);
    if (!before || isByWriter(changed) || !isFighter(actor) || !knows(refOf(actor), "pools")) continue;
    float(token, changesBetween(before, heardOfTokens.get(document)));
  }
}

export function registerFloatingDamage(): void {
  Hooks.once("ready", () => {
    for (const message of game.messages) heardOfCards.set(message, readCard(message, poolChangesOf));
    Hooks.on("createChatMessage", (message) => void followCard(message));
    Hooks.on("updateChatMessage", (message) => void followCard(message));
  });
  Hooks.on("canvasReady", () => canvas?.scene?.tokens.forEach(noteToken));
  Hooks.on("createToken", noteToken);
  Hooks.on(
    "updateToken",
    (token, changed) => void (("actorId" in changed || "actorLink" in changed) && noteToken(token)),
  );
  Hooks.on("updateActor", followActor);
}
