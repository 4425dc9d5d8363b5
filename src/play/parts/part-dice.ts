import type { Card, Part, Rolled } from "../card.ts";
import type { Faces } from "../../files/journal.ts";
import { copyOf } from "../../engine/changes.ts";
import type { Purpose } from "../../engine/host.ts";

/** An area attack and an ability roll their damage once, for every target, and so do Harm and Heal. */
export function sharesRoll({ action }: Card, purpose: Purpose): boolean {
  if (action.kind === "tool") return purpose === "effect" && action.tool.name !== "save";
  return (
    (purpose === "damage" || purpose === "rounds") &&
    (action.kind === "ability" || (action.kind === "attack" && action.area))
  );
}

export function rollsFor(part: Part, purpose: Purpose): Rolled[] {
  return part.rolls.filter((rolled) => rolled[0] === purpose);
}

/** Deals a part's stored faces to the rules, by purpose and die, each once. */
export class PartDice {
  private readonly card: Card;
  private readonly part: Part;
  private readonly spare: Faces;
  /** By purpose and die: where in the part's rolls the search for the next one begins. */
  private next = new Map<string, number>();
  private kept = new Map<string, number>();

  /** `spare` are faces to use before any new die is rolled: those of a span of the clock that runs again. */
  constructor(card: Card, part: Part, spare: Faces = {}) {
    this.card = card;
    this.part = part;
    this.spare = copyOf(spare);
  }

  /** The next stored face, if there is one. */
  deal(purpose: Purpose, sides: number): number | undefined {
    const name = `${purpose}.${sides}`;
    const { rolls } = this.part;
    let at = this.next.get(name) ?? 0;
    while (at < rolls.length && (rolls[at]?.[0] !== purpose || rolls[at]?.[1] !== sides)) at += 1;
    this.next.set(name, at + 1);
    return rolls[at]?.[2];
  }

  /** What has been dealt so far stays dealt. */
  keep(): void {
    this.kept = new Map(this.next);
  }

  /** Takes back what has been dealt since `keep`. */
  gather(): void {
    this.next = new Map(this.kept);
  }

  /** Faces that the part lacks but that need no rolling: a spare one, or the roll that the card's targets share. */
  borrow(purpose: Purpose, sides: number): Rolled[] {
    const spare = this.spare[purpose]?.shift();
    if (spare !== undefined && spare <= sides) return [[purpose, sides, spare]];
    if (!sharesRoll(this.card, purpose) || rollsFor(this.part, purpose).length > 0) return [];
    return copyOf(this.card.parts.map((part) => rollsFor(part, purpose)).find((rolls) => rolls.length > 0) ?? []);
  }
}
