import { PRONE } from "../../../engine/attack/manoeuvres.ts";
import { conditionsOf, isDead } from "../../../engine/conditions.ts";
import { lifePool, lifePoolName } from "../../../engine/pools.ts";
import { DEFAULT_OPTIONS } from "../../../rulesets/index.ts";
import { readyWeapons } from "../../../engine/weapons.ts";
import { fightFrom } from "../../../files/read-fight.ts";
import { fighterResult, replay } from "../../../files/replay.ts";
import { attack, doGmAction, redo, undo } from "../../actions.ts";
import { EXAMPLES, type Example } from "./examples.ts";
import { cardsOf, expectSoon } from "./expect.ts";
import { leftovers } from "./leftovers.ts";
import { clearStage, setStage, type StagedFight } from "./stage.ts";
import { localize } from "../words.ts";
import { cardOf } from "../../cards.ts";
import { blindTokens } from "../../documents/sight.ts";
import { addingEffect } from "../../compatibility.ts";
import { fightFileOf } from "../../encounters/fight-transfer.ts";
import { fighterOf, type FighterActor } from "../../fighters.ts";
import { rehearse, type Rehearsal } from "../../rehearsal.ts";
import { currentLease } from "../../sync/lease.ts";
import { world } from "../../world.ts";
import { openQuestions } from "../../../play/cards.ts";
import { tryHandingOver } from "./handing-over.ts";
import { drawFloat } from "../../map/floating-damage.ts";
import { tryCircle, tryPlacing } from "./circles.ts";
import { tryMeasuring, tryMoving, tryRuler } from "./map.ts";
import { tryTurnEvents } from "./turn-events.ts";

export interface Finding {
  name: string;
  /** Null for a pass. */
  fault: string | null;
}

/** The order is left alone, since it would sort the world's own encounters afresh. */
const { order: _order, ...RULINGS } = DEFAULT_OPTIONS;
const SETTINGS = { ...RULINGS, automation: "ask", timeout: 0, handDamageTable: [], useMap: "off" };

async function drawnCard(id: string): Promise<Element> {
  const card = (await game.messages.get(id)?.renderHTML())?.querySelector(".fracas-card");
  if (!card) throw new Error(localize("FRACAS.SelfCheck.noCard"));
  return card;
}

const stateOf = (actor: FighterActor): Record<string, unknown> => ({
  ...fighterResult(fighterOf(actor), DEFAULT_OPTIONS),
});

async function play({ attacks, roundEnd }: Example, { combat, actor }: StagedFight, plan: Rehearsal): Promise<void> {
  for (const { by, on, dodge, faces } of attacks) {
    plan.faces = structuredClone(faces);
    const weapon = readyWeapons(fighterOf(actor(by)), DEFAULT_OPTIONS)[0]?.id ?? "";
    const [id = ""] = cardsOf(await attack({ attacker: actor(by), weapon, targets: [actor(on)] }));
    if (dodge) (await drawnCard(id)).querySelector<HTMLElement>('[data-action="answer"]')?.click();
    await expectSoon(() => cardOf(game.messages.get(id))?.status, "done");
    const text = (await drawnCard(id)).textContent ?? "";
    await expectSoon(() => text.includes(on), true);
  }
  await combat.startCombat();
  plan.faces = structuredClone(roundEnd ?? {});
  if (roundEnd) await combat.nextRound();
  await expectSoon(() => [combat.round, Boolean(combat.combatant)], [roundEnd ? 2 : 1, true]);
}

async function expectEnd({ end }: Example, { actor }: StagedFight): Promise<void> {
  for (const [name, wanted] of Object.entries(end)) {
    await expectSoon(
      () => Object.fromEntries(Object.keys(wanted).map((key) => [key, stateOf(actor(name))[key]])),
      wanted,
    );
    await expectSoon(() => [...actor(name).statuses].sort(), conditionsOf(fighterOf(actor(name)), DEFAULT_OPTIONS));
    const base = actor(name).token?.baseActor;
    if (base) await expectSoon(() => lifePool(fighterOf(base)).value, lifePool(fighterOf(base)).max);
  }
}

async function undoAndRedo(example: Example, stage: StagedFight): Promise<void> {
  const id = game.messages.contents.findLast((message) => cardOf(message)?.encounter === stage.combat.id)?.id ?? "";
  const victim = stage.actor(example.attacks.at(-1)?.on ?? "");
  const hurt = lifePool(fighterOf(victim)).value;
  cardsOf(await undo(id));
  await expectSoon(() => lifePool(fighterOf(victim)).value > hurt, true);
  cardsOf(await redo(id));
  await expectEnd(example, stage);
}

/** Each fighter's sheet shows its life pool and saves what is typed there, and each item's sheet opens. */
async function trySheets({ order }: Example, { actor }: StagedFight): Promise<void> {
  type Sheet = foundry.applications.api.ApplicationV2;
  for (const fighter of order.map(actor)) {
    const sheets = [fighter, ...fighter.items].map(({ sheet }) => sheet as unknown as Sheet);
    try {
      for (const sheet of sheets) await sheet.render({ force: true });
      await expectSoon(
        () => sheets.map(({ element }) => element.querySelector("input") !== null),
        sheets.map(() => true),
      );
      const { value } = lifePool(fighterOf(fighter));
      const input = sheets[0]?.element.querySelector<HTMLInputElement>('input[name$=".value"]');
      await expectSoon(() => input?.value, String(value));
      if (input) input.value = String(value - 1);
      input?.dispatchEvent(new Event("change", { bubbles: true }));
      await expectSoon(() => lifePool(fighterOf(fighter)).value, value - 1);
    } finally {
      for (const sheet of sheets) await sheet.close({ animate: false });
    }
  }
}

function replaysExport({ order }: Example, { combat, actor }: StagedFight): Promise<void> {
  const { fighters } = replay(fightFrom(fightFileOf(combat)));
  return expectSoon(
    () => order.map((name) => fighters[name]),
    order.map((name) => stateOf(actor(name))),
  );
}

/** An effect on an item counts under its own name, and harm leaves it out of what is stored. */
async function tryEffect({ attacks }: Example, { actor }: StagedFight): Promise<void> {
  const bearer = actor(attacks[0]?.by ?? "");
  const before = fighterOf(bearer);
  const [key = ""] = Object.keys(before.attributes);
  const pool = lifePoolName(before);
  const name = localize("FRACAS.SelfCheck.name");
  const data = addingEffect(name, { [`system.attributes.${key}`]: 3, [`system.${pool}.value`]: -2 });
  const [effect] = (await bearer.items.contents[0]?.createEmbeddedDocuments("ActiveEffect", [data])) ?? [];
  const modifiers = () => fighterOf(bearer).modifiers.map(({ source, amount }) => [source, amount]);
  await expectSoon(modifiers, [[name, 3]]);
  cardsOf(await doGmAction([bearer], { name: "harm", pool, amount: 1 }));
  await bearer.items.contents[0]?.deleteEmbeddedDocuments("ActiveEffect", [effect?.id ?? ""]);
  await expectSoon(() => [modifiers(), lifePool(fighterOf(bearer)).value], [[], lifePool(before).value - 1]);
}

/** A status on the token's list gives a condition, whose icon comes and goes with it. */
async function tryStatus({ order }: Example, { actor }: StagedFight): Promise<void> {
  const bearer = order.map(actor).find((each) => !isDead(fighterOf(each)));
  await expectSoon(() => CONFIG.statusEffects.some(({ id }) => id === PRONE), true);
  for (const active of [true, false]) {
    await bearer?.toggleStatusEffect(PRONE);
    await expectSoon(() => bearer?.statuses.has(PRONE), active);
  }
}

/** A module's render hook finds a card's body, an exported log has its text, and the log can be asked for older messages. */
async function tryChat({ combat }: StagedFight): Promise<void> {
  const message = game.messages.find((each) => cardOf(each)?.encounter === combat.id);
  let found = false;
  const hook = Hooks.on("renderChatMessageHTML", (drawn, element) => {
    if (drawn === message) found = element.querySelector(".fracas-card") !== null;
  });
  await drawnCard(message?.id ?? "").finally(() => Hooks.off("renderChatMessageHTML", hook));
  await expectSoon(() => [found, message?.export().includes(localize("FRACAS.Card.label.strike"))], [true, true]);
  await expectSoon(() => typeof Reflect.get(ui.chat ?? {}, "renderBatch"), "function");
}

/** Core's scrolling text takes what floating damage gives it. */
async function tryFloat(): Promise<void> {
  await expectSoon(() => typeof canvas?.interface?.createScrollingText, "function");
  await drawFloat({ x: 0, y: 0 }, { hp: -1 }, 1);
}

/** Core's enrichment makes a link of a sound command, and leaves a malformed one as text. */
async function tryLinks(): Promise<void> {
  const html = await foundry.applications.ux.TextEditor.implementation.enrichHTML("[[/harm 2d6]] [[/harm lots]]");
  await expectSoon(() => [html.includes('data-fracas-link="harm 2d6"'), html.includes("[[/harm lots]]")], [true, true]);
}

/** A ruleset's own words are written into Foundry's table of translations, so that is where it must look them up. */
async function tryRewording(): Promise<void> {
  game.i18n.translations.fracasProbe = "{word}";
  const found = localize("fracasProbe", { word: "unit" });
  delete game.i18n.translations.fracasProbe;
  await expectSoon(() => found, "unit");
}

async function expectSight(): Promise<void> {
  const blind = blindTokens().filter(({ parent }) => parent?.tokenVision);
  const names = blind.map(({ name, parent }) => `${name} (${parent?.name})`).join(", ");
  if (names) throw new Error(localize("FRACAS.SelfCheck.blind", { names }));
}

/** Why the self-check cannot run now, or null. It loads this tab's dice, so nobody else may be playing. */
export function obstacle(): string | null {
  if (game.users.some((user) => user.active && user !== game.user)) return localize("FRACAS.SelfCheck.notAlone");
  if (!currentLease()) return localize("FRACAS.SelfCheck.notWriter");
  return openQuestions(world).length > 0 ? localize("FRACAS.SelfCheck.openQuestions") : null;
}

/** Plays every example through real documents, reports each check as it ends, and removes what it made. */
export async function runSelfCheck(report: (finding: Finding) => void): Promise<void> {
  const check = async (prefix: string, id: string, work: () => Promise<unknown>): Promise<boolean> => {
    const fault = await work().then(
      () => null,
      (error: unknown) => (error instanceof Error ? error.message : String(error)),
    );
    report({ name: prefix + localize(`FRACAS.SelfCheck.check.${id}`), fault });
    return fault === null;
  };
  const plan: Rehearsal = { settings: SETTINGS, faces: {} };
  await rehearse(plan, async () => {
    for (const example of EXAMPLES) {
      const prefix = `${localize(`FRACAS.Ruleset.${example.id}`)}: `;
      const staging = setStage(example);
      if (!(await check(prefix, "documents", () => staging))) continue;
      const stage = await staging;
      await check(prefix, "order", () => expectSoon(() => stage.combat.turns.map(({ name }) => name), example.order));
      const fought = await check(prefix, "fight", () =>
        play(example, stage, plan).then(() => expectEnd(example, stage)),
      );
      if (fought) await check(prefix, "undo", () => undoAndRedo(example, stage));
      await check(prefix, "sheets", () => trySheets(example, stage));
      await check(prefix, "export", async () => replaysExport(example, stage));
      if (example !== EXAMPLES[0]) continue;
      await check("", "chat", () => tryChat(stage));
      await check("", "effects", () => tryEffect(example, stage));
      await check("", "status", () => tryStatus(example, stage));
      await check("", "handingOver", () => tryHandingOver(example, stage));
      await check("", "turnEvents", () => tryTurnEvents(stage));
      await check("", "measuring", () => tryMeasuring(stage));
      await check("", "moving", () => tryMoving(stage));
      await check("", "circle", () => tryCircle(stage));
      await check("", "ruler", tryRuler);
    }
    await check("", "words", tryRewording);
    await check("", "links", tryLinks);
    await check("", "sight", expectSight);
    if (canvas?.ready) await check("", "floats", tryFloat);
    if (canvas?.ready) await check("", "placing", tryPlacing);
    await check("", "tidy", () => clearStage().then(() => expectSoon(() => leftovers().length, 0)));
  });
}
