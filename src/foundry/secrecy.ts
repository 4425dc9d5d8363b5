import type { Card, Question, Ref } from "../play/card.ts";
import * as secrecy from "../play/secrecy.ts";
import type { User } from "../play/world.ts";
import { type FighterActor } from "./fighters.ts";
import { world, worldActor, worldEncounter } from "./world.ts";

/* Play's rules of secrecy, for the user at this client. */

export const viewer: secrecy.Viewer = {
  world,
  get user() {
    return world.user;
  },
};

export function refOf(actor: FighterActor, within?: Combat.Implementation | null): Ref {
  return secrecy.refOf(world, worldActor(actor), within && worldEncounter(within));
}

export function knows(ref: secrecy.Named, secret: secrecy.Secret): boolean {
  return secrecy.knows(viewer, ref, secret);
}

export function isUnseen(ref: secrecy.Named): boolean {
  return secrecy.isUnseen(viewer, ref);
}

export function shownName(ref: secrecy.Named): string {
  return secrecy.shownName(viewer, ref);
}

export function seesCard(card: Card): boolean {
  return secrecy.seesCard(viewer, card);
}

export function mayAnswer(card: Card, question: Question): boolean {
  return secrecy.mayAnswer(viewer, card, question);
}

export function askedUser(card: Card, question: Question): User | null {
  return secrecy.askedUser(world, card, question);
}
