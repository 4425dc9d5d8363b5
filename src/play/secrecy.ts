import type { Card, Part, Question, Ref } from "./card.ts";
import { isNews, keyAt } from "./cards.ts";
import { encountersOf } from "./encounters.ts";
import type { User, World, WorldActor, WorldEncounter } from "./world.ts";

const REVEALS = { name: "revealNames", armour: "revealArmour", pools: "revealPools" } as const;

/** As much of a fighter as decides what is known of it. */
export type Named = Omit<Ref, "type">;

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
    hidden: Boolean(combatant?.hidden || token.hidden),
    ...(token.img ? { img: token.img } : {}),
  };
}

/** World time reaches fighters everywhere. These are the ids of the players who would notice what it does to one. */
export function witnessesOf(world: World, actor: WorldActor): string[] {
  const sees = (user: User): boolean => !user.isGM && (actor.allows(user, "OBSERVER") || actor.isOnSceneOf(user));
  return world.users.filter(sees).map(({ id }) => id);
}

/** A player who owns and observes nobody. What this viewer may know, everyone may. */
export function bystander(world: World): Viewer {
  return { world, user: { id: "", name: "", isGM: false, active: false } };
}

/** Whether a fighter's presence is a secret from a user: its token or its row is hidden now, or was when `ref` was made. */
export function isUnseen({ world, user }: Viewer, ref: Named): boolean {
  if (user.isGM) return false;
  const actor = world.actor(ref.key);
  if (actor?.allows(user, "OWNER")) return false;
  return ref.hidden || (actor !== null && refOf(world, actor).hidden);
}

/** Whether a user may see this about a fighter. GMs, observers and the reveal settings open what is closed. */
export function knows({ world, user }: Viewer, ref: Named, secret: Secret): boolean {
  if (isUnseen({ world, user }, ref)) return false;
  if (!ref.npc || user.isGM || world.setting(REVEALS[secret]) || (secret === "name" && ref.alias === null)) return true;
  return world.actor(ref.key)?.allows(user, "OBSERVER") ?? false;
}

export function shownName(viewer: Viewer, ref: Named): string {
  if (knows(viewer, ref, "name")) return ref.name;
  const { world } = viewer;
  return ref.alias && !isUnseen(viewer, ref)
    ? world.localize("FRACAS.Secret.foe", { number: ref.alias })
    : world.localize("FRACAS.Secret.someone");
}

/**
 * A fighter's picture, or blank. A token may be a disguise, whatever name it shows, so those who cannot read an NPC's
 * sheet get only what its token showed.
 */
export function portraitOf(viewer: Viewer, ref: Named): string {
  if (isUnseen(viewer, ref)) return "";
  const actor = viewer.world.actor(ref.key);
  const open = !ref.npc || actor?.allows(viewer.user, "OBSERVER");
  return (open && actor?.portrait) || (ref.img ?? "");
}

/** For a GM, the "Foe 7" by which players know a fighter. Blank if they know it by name, or by no number. */
export function playersName({ world, user }: Viewer, ref: Named): string {
  if (!user.isGM || !ref.alias || world.setting("revealNames")) return "";
  return world.localize("FRACAS.Secret.foe", { number: ref.alias });
}

/** Whether a user sees a card's dice and results. Anyone else who gets the card sees only their own question. */
export function seesCard({ user }: Viewer, { mode, sender, parts }: Card): boolean {
  if (mode === "public") return true;
  if (mode !== "self") return user.isGM || (mode === "gm" && user.id === sender);
  // A GM cannot confirm a result without seeing it.
  const confirms = ({ question, choices }: Part): boolean => question?.kind === "confirm" || "confirmed" in choices;
  return user.id === sender || (user.isGM && parts.some(confirms));
}

/** Whether a user sees what a card did to one fighter. Whoever aims at a hidden fighter sees how it went, but a blast aims at nobody. */
export function seesPart(viewer: Viewer, card: Card, part: Pick<Part, "fighter">): boolean {
  const ref = card.fighters[part.fighter];
  if (!ref) throw new RangeError("A card names a fighter that it does not hold.");
  if (viewer.user.isGM) return true;
  if (card.action.kind === "time" && ref.witnesses?.includes(viewer.user.id) === false) return false;
  return !isUnseen(viewer, ref) || (!["time", "blast"].includes(card.action.kind) && card.sender === viewer.user.id);
}

/** The clock posts a card only if something has happened, so to a user who may read none of that there is no card. */
export function knowsOfCard(viewer: Viewer, card: Card): boolean {
  if (viewer.user.isGM || card.action.kind !== "time" || card.action.passed) return true;
  return card.parts.some((part) => part.events.some(isNews) && seesPart(viewer, card, part));
}

function askedActor(world: World, card: Card, question: Question): WorldActor | null {
  return "fighter" in question ? world.actor(keyAt(card, question.fighter)) : null;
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

/** Who gets a card's message: nobody in particular if it is public, or else its sender, who sees it and who must answer. */
export function recipients(world: World, card: Card): string[] {
  if (card.mode === "public") return [];
  const questions = card.parts.flatMap((part) => part.question ?? []);
  const gets = (user: User): boolean =>
    user.id === card.sender ||
    seesCard({ world, user }, card) ||
    questions.some((question) => mayAnswer({ world, user }, card, question));
  return world.users.filter(gets).map((user) => user.id);
}
