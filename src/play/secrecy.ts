import type { Card, Question, Ref } from "./card.ts";
import { encountersOf } from "./encounters.ts";
import type { User, World, WorldActor, WorldEncounter } from "./world.ts";

const REVEALS = { name: "revealNames", armour: "revealArmour", pools: "revealPools" } as const;

export type Secret = keyof typeof REVEALS;

/** Someone who looks at the table, and from whom the referee's fighters may have secrets. */
export interface Viewer {
  readonly world: World;
  readonly user: User;
}

/** A fighter as a card or a list names it. A linked actor goes by its token in the fight. */
export function refOf(world: World, actor: WorldActor, within?: WorldEncounter | null): Ref {
  const { key } = actor;
  const encounter = within ?? encountersOf(world, key)[0];
  const [combatant] = encounter?.combatants(key) ?? [];
  const token = actor.token(encounter);
  const npc = !actor.hasPlayerOwner && actor.side === "referee";
  const alias = encounter?.system.lineup.find((place) => place.id === combatant?.id)?.alias ?? 0;
  return {
    key,
    name: token.name,
    type: actor.type,
    npc,
    alias: !npc || token.showsName ? null : alias,
    hidden: npc && Boolean(combatant?.hidden || token.hidden),
  };
}

/** Whether a user may see this about a fighter. GMs, observers and the reveal settings open what is closed. */
export function knows({ world, user }: Viewer, ref: Ref, secret: Secret): boolean {
  if (!ref.npc || user.isGM || world.setting(REVEALS[secret]) || (secret === "name" && ref.alias === null)) return true;
  return world.actor(ref.key)?.allows(user, "OBSERVER") ?? false;
}

export function shownName(viewer: Viewer, ref: Ref): string {
  if (knows(viewer, ref, "name")) return ref.name;
  const { world } = viewer;
  return ref.alias
    ? world.localize("FRACAS.Secret.foe", { number: ref.alias })
    : world.localize("FRACAS.Secret.someone");
}

/** Whether a user sees a card's dice and results. Anyone else who gets the card sees only their own question. */
export function seesCard({ user }: Viewer, { mode, sender }: Card): boolean {
  if (mode === "public") return true;
  if (mode === "self") return user.id === sender;
  return user.isGM || (mode === "gm" && user.id === sender);
}

function askedActor(world: World, card: Card, question: Question): WorldActor | null {
  return "fighter" in question ? world.actor(card.fighters[question.fighter]?.key ?? "") : null;
}

/** A fighter's owners answer its questions, and a GM may answer any. */
export function mayAnswer({ world, user }: Viewer, card: Card, question: Question): boolean {
  return user.isGM || (askedActor(world, card, question)?.allows(user, "OWNER") ?? false);
}

/** The one user who is asked: a connected owner (the sender, then whoever plays it, first), or else the GM. */
export function askedUser(world: World, card: Card, question: Question): User | null {
  const actor = askedActor(world, card, question);
  const claim = (user: User): number => 2 * Number(user.id === card.sender) + Number(actor?.isCharacterOf(user));
  const owners = world.users.filter((user) => user.active && !user.isGM && actor?.allows(user, "OWNER"));
  owners.sort((a, b) => claim(b) - claim(a) || a.id.localeCompare(b.id, "en"));
  return owners[0] ?? world.activeGm;
}

/** Who gets a card's message: nobody in particular if it is public, otherwise who sees it and who must answer it. */
export function recipients(world: World, card: Card): string[] {
  if (card.mode === "public") return [];
  const questions = card.parts.flatMap((part) => part.question ?? []);
  const gets = (user: User): boolean =>
    seesCard({ world, user }, card) || questions.some((question) => mayAnswer({ world, user }, card, question));
  return world.users.filter(gets).map((user) => user.id);
}
