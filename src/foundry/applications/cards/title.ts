import type { Situation } from "../../../engine/attack/situation.ts";
import { MELEE } from "../../../engine/clock.ts";
import { DAY } from "../../../engine/rest.ts";
import { isOfAftermath } from "../../../play/aftermath/cards.ts";
import { labelOn, refAt } from "./scope.ts";
import { duration, signedNumeral, tell, weaponName, words, woundName } from "../words.ts";
import type { Card, GmAction } from "../../../play/card.ts";
import { isUnseen, shownName, type Viewer } from "../../../play/secrecy.ts";
import { conditionChange } from "../../../words/events.ts";
import { aftermathTitle } from "../aftermath/card-words.ts";
import { intensityText, kindName, saveName, stakesText } from "../saves/words.ts";
import { useDetails } from "./attack-words.ts";

export interface Title {
  icon: string;
  text: string;
  /** The weapon, the modifier and the like. */
  details: string[];
}

const WEAPON_ICONS = { melee: "hand-fist", thrown: "bullseye", powered: "crosshairs" } as const;

/** Where the name of a roll is, for those whose label is a key. */
const CHECK_WORDS: Partial<Record<string, string>> = {
  attribute: "FRACAS.Attribute",
  save: "FRACAS.Save.rolled",
  openRoll: "FRACAS.Save.rolled",
};

function toolDetails(tool: GmAction): string[] {
  switch (tool.name) {
    case "harm":
    case "heal":
      return [tell("FRACAS.Card.title.amount", { amount: tool.amount, pool: tell(`FRACAS.Pool.${tool.pool}`) })];
    case "rest":
      return tool.days ? [duration(tool.days * DAY)] : [];
    case "hazard":
      return [
        tell("FRACAS.Card.damage", { total: tool.amount }),
        tell("FRACAS.Card.title.deepChance", { chance: tool.deepChance }),
      ];
    case "condition":
      return [conditionChange(words, tool.condition, tool.active)];
    case "wound": {
      const wound = tell("FRACAS.Card.step.wound", { name: woundName(tool.kind), damage: tool.damage });
      return [
        wound,
        tell(`FRACAS.Location.${tool.location}`),
        ...(tool.treated ? [tell("FRACAS.Card.title.treated")] : []),
      ];
    }
    default:
      return [];
  }
}

/** The intensity is given only in the terms of fighters whom the viewer knows to be there. */
function saveTitle(viewer: Viewer, card: Card, tool: Extract<GmAction, { name: "save" | "contest" }>): Title {
  if (tool.name === "contest") {
    const [first = "", second = ""] = [tool.kind, tool.resisted].map((kind, index) =>
      tell("FRACAS.Save.card.with", {
        name: shownName(viewer, refAt(card, index)),
        kind: kindName(kind).toLowerCase(),
      }),
    );
    const details = [tell("FRACAS.Save.card.against", { first, second })];
    return { icon: "people-arrows", text: tell("FRACAS.Card.tool.contest"), details };
  }
  const types = card.fighters.filter((ref) => !isUnseen(viewer, ref)).map(({ type }) => type);
  const details = [intensityText(tool.intensity, types), stakesText(tool, labelOn(card, tool.condition))].filter(
    Boolean,
  );
  return { icon: "dice-d20", text: saveName(tool.kind), details };
}

function timeTitle({ from, to, pace, round }: Extract<Card["action"], { kind: "time" }>): Title {
  if (round === null) {
    const details = [duration(to - from), ...(pace === "resting" ? [tell("FRACAS.Card.title.resting")] : [])];
    return { icon: "hourglass-half", text: tell("FRACAS.Card.title.time"), details };
  }
  const melee = Math.floor(to / MELEE);
  const text =
    melee > Math.floor(from / MELEE)
      ? tell("FRACAS.Card.title.melee", { melee, round })
      : tell("FRACAS.Card.title.round", { round });
  return { icon: "stopwatch", text, details: [] };
}

/** The modifiers that came with names, and then the one that was typed. */
function modifierDetails({ modifier, modifiers = [] }: Pick<Situation, "modifier" | "modifiers">): string[] {
  const named = modifiers.map(({ label, amount }) => `${label} ${signedNumeral(amount)}`);
  return modifier ? [...named, tell("FRACAS.Card.title.modifier", { modifier: signedNumeral(modifier) })] : named;
}

export function titleOf(viewer: Viewer, card: Card): Title {
  const { action } = card;
  if (isOfAftermath(action)) return aftermathTitle(viewer, card, action);
  if (action.kind === "time") return timeTitle(action);
  if (action.kind === "tool") {
    if (action.tool.name === "save" || action.tool.name === "contest") return saveTitle(viewer, card, action.tool);
    if (action.holder) {
      const [name = "", held = ""] = [action.holder, refAt(card, 0)].map((ref) => shownName(viewer, ref));
      const text = tell(`FRACAS.Card.title.${"letGo" in action.tool ? "letGo" : "released"}`, { name, held });
      return { icon: "link-slash", text, details: [] };
    }
    return { icon: "gavel", text: tell(`FRACAS.Card.tool.${action.tool.name}`), details: toolDetails(action.tool) };
  }
  const name = shownName(viewer, refAt(card, 0));
  switch (action.kind) {
    case "attack": {
      const aim = action.aim
        ? [tell("FRACAS.Card.title.aim", { where: tell(`FRACAS.Location.${action.aim}`).toLowerCase() })]
        : [];
      const area = action.area ? [tell("FRACAS.Card.title.area")] : [];
      const details = [...useDetails(action, card.parts), ...area, ...modifierDetails(action), ...aim];
      return { icon: WEAPON_ICONS[action.weapon.kind], text: tell("FRACAS.Card.title.attack", { name }), details };
    }
    case "blast": {
      const radius = tell("FRACAS.Blast.radius", { metres: action.weapon.radius ?? 0 });
      const details = [weaponName(action.weapon), radius, ...modifierDetails(action.thrown)];
      return { icon: "bomb", text: tell("FRACAS.Card.title.attack", { name }), details };
    }
    case "escape": {
      const holder = shownName(viewer, refAt(card, 1));
      return {
        icon: "link-slash",
        text: tell("FRACAS.Card.title.escape", { name }),
        details: [tell("FRACAS.Card.title.from", { holder })],
      };
    }
    case "ability": {
      const text = tell("FRACAS.Card.title.ability", { name, item: action.ability.name });
      return { icon: "wand-sparkles", text, details: modifierDetails(action) };
    }
    case "move":
      return {
        icon: "right-left",
        text: tell(`FRACAS.Card.move.${action.slot}`, { name, item: action.name }),
        details: [],
      };
    case "advance":
    case "wait":
      return { icon: "shoe-prints", text: tell(`FRACAS.SelfPlay.title.${action.kind}`, { name }), details: [] };
    case "reload":
      return { icon: "rotate", text: tell("FRACAS.Card.title.reload", { name, item: action.name }), details: [] };
    case "check": {
      const group = CHECK_WORDS[action.of];
      const label = group ? tell(`${group}.${action.label}`) : action.label;
      return { icon: "dice", text: tell("FRACAS.Card.title.check", { name, label }), details: [] };
    }
    default:
      throw new RangeError("A card holds an unknown kind of action.");
  }
}
