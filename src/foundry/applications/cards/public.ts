import type { Card } from "../../../play/card.ts";
import { bystander, isUnseen, seesCard, shownName, type Viewer } from "../../../play/secrecy.ts";
import type { World } from "../../../play/world.ts";
import { hasSource } from "./scope.ts";
import { cardView, type Row } from "./view.ts";

/* What a card tells beyond its own drawing: to modules, and in an exported log. It holds only what everyone may know. */

export interface Speaker {
  key: string;
  alias: string;
  /** The id of the weapon or ability that is used on the targets, if any. */
  item: string | null;
  /** The keys of the targets that are not hidden. */
  targets: string[];
}

/** Whoever acts in a card. Null if nobody does, or if that is private. */
export function speakerOf(world: World, card: Card): Speaker | null {
  const everyone = bystander(world);
  const { action, fighters } = card;
  const [source, ...others] = fighters;
  if (!source || !hasSource(card) || !seesCard(everyone, card) || isUnseen(everyone, source)) return null;
  return {
    key: source.key,
    alias: shownName(everyone, source),
    item: "weapon" in action ? action.weapon.id : action.kind === "ability" ? action.ability.id : null,
    targets: others.filter((ref) => !isUnseen(everyone, ref)).map(({ key }) => key),
  };
}

const joined = (separator: string, ...texts: (string | undefined)[]): string => texts.filter(Boolean).join(separator);

function linesOf({ name, headline, struck, notes = [], chips = [], steps = [], overrules = [] }: Row): string[] {
  const details = [
    joined(", ", struck?.where, struck?.depth),
    ...notes.map(({ lead, text, aside }) => joined(" ", lead, text, aside && `(${aside})`)),
    joined(", ", ...chips.map((chip) => chip.name)),
    ...steps.map(({ label, text }) => `${label}: ${text}`),
    ...overrules,
  ];
  return [
    joined(": ", name, joined(", ", headline?.text, headline?.amount)),
    ...details.map((line) => line && `  ${line}`),
  ];
}

/** A card as plain text. A log is exported to be shared, so even a GM's names fighters as players know them. */
export function cardText(exporter: Viewer, card: Card): string {
  const everyone = bystander(exporter.world);
  const opened: Card = {
    ...card,
    mode: seesCard(exporter, card) ? "public" : card.mode,
    fighters: card.fighters.map((ref) => (ref.witnesses?.length ? { ...ref, witnesses: [everyone.user.id] } : ref)),
  };
  const { title, undone, rows = [], folded = [], message } = cardView(everyone, opened, false);
  const heading = joined(", ", title?.text, ...(title?.details ?? []));
  const status = undone ? `(${exporter.world.localize("FRACAS.Card.undone")})` : "";
  return joined("\n", joined(" ", heading, status), ...[...rows, ...folded].flatMap(linesOf), message);
}
