import type { Card, Question, Ref } from "../play/card.ts";
import {
  actorByKey,
  combatantsOf,
  encounterOf,
  encountersOf,
  keyOf,
  nameOf,
  sideOf,
  type FighterActor,
} from "./fighters.ts";
import { setting } from "./settings.ts";

const REVEALS = { name: "revealNames", armour: "revealArmour", pools: "revealPools" } as const;

export type Secret = keyof typeof REVEALS;

function showsName({ displayName }: { displayName: number }): boolean {
  return displayName === CONST.TOKEN_DISPLAY_MODES.HOVER || displayName === CONST.TOKEN_DISPLAY_MODES.ALWAYS;
}

/** A fighter as a card or a list names it. A linked actor goes by its token in the fight. */
export function refOf(actor: FighterActor, within?: Combat.Implementation | null): Ref {
  const key = keyOf(actor);
  const combat = within ?? encountersOf(key)[0];
  const [combatant] = combat ? combatantsOf(combat, key) : [];
  const token = actor.token ?? combatant?.token ?? game.scenes.current?.tokens.find((each) => each.actor === actor);
  const npc = !actor.hasPlayerOwner && sideOf(actor) === "referee";
  const alias = (combat && encounterOf(combat).lineup.find((place) => place.id === combatant?.id)?.alias) ?? 0;
  return {
    key,
    name: token?.name || nameOf(actor),
    type: actor.type as Ref["type"],
    npc,
    alias: !npc || showsName(token ?? actor.prototypeToken) ? null : alias,
    hidden: npc && Boolean(combatant?.hidden || token?.hidden),
  };
}

/** Whether a user may see this about a fighter. GMs, observers and the reveal settings open what is closed. */
export function knows(ref: Ref, secret: Secret, user: User.Implementation = game.user): boolean {
  if (!ref.npc || user.isGM || setting(REVEALS[secret]) || (secret === "name" && ref.alias === null)) return true;
  return actorByKey(ref.key)?.testUserPermission(user, "OBSERVER") ?? false;
}

export function shownName(ref: Ref, user: User.Implementation = game.user): string {
  if (knows(ref, "name", user)) return ref.name;
  return ref.alias
    ? game.i18n.format("FRACAS.Secret.foe", { number: String(ref.alias) })
    : game.i18n.localize("FRACAS.Secret.someone");
}

/** Whether a user sees a card's dice and results. Anyone else who gets the card sees only their own question. */
export function seesCard({ mode, sender }: Card, user: User.Implementation = game.user): boolean {
  if (mode === "public") return true;
  if (mode === "self") return user.id === sender;
  return user.isGM || (mode === "gm" && user.id === sender);
}

export function playerOwners(key: string): User.Implementation[] {
  const actor = actorByKey(key);
  return actor ? game.users.filter((user) => !user.isGM && actor.testUserPermission(user, "OWNER")) : [];
}

/** The players who may answer a question. A GM always may. */
export function answerers(card: Card, question: Question): User.Implementation[] {
  const key = "fighter" in question ? card.fighters[question.fighter]?.key : undefined;
  return key ? playerOwners(key) : [];
}

export function mayAnswer(card: Card, question: Question, user: User.Implementation = game.user): boolean {
  return user.isGM || answerers(card, question).includes(user);
}

/** The one user who is asked: a connected owner (the sender, then whoever plays it, first), or else the GM. */
export function askedUser(card: Card, question: Question): User.Implementation | null {
  const actor = "fighter" in question ? actorByKey(card.fighters[question.fighter]?.key ?? "") : null;
  const claim = (user: User.Implementation): number =>
    2 * Number(user.id === card.sender) + Number(user.character?.id === actor?.id);
  const owners = answerers(card, question).filter((user) => user.active);
  owners.sort((a, b) => claim(b) - claim(a) || (a.id ?? "").localeCompare(b.id ?? "", "en"));
  return owners[0] ?? game.users.activeGM;
}

/** Who gets a card's message: nobody in particular if it is public, otherwise who sees it and who must answer it. */
export function recipients(card: Card): string[] {
  if (card.mode === "public") return [];
  const questions = card.parts.flatMap((part) => part.question ?? []);
  const gets = (user: User.Implementation): boolean =>
    seesCard(card, user) || questions.some((question) => mayAnswer(card, question, user));
  return game.users.filter(gets).map((user) => user.id);
}
