import type { Ability } from "../engine/ability.ts";
import type { Blow } from "../engine/attack/blow.ts";
import type { Situation } from "../engine/attack/situation.ts";
import type { Breakdown } from "../engine/breakdown.ts";
import type { GivenRow } from "../engine/condition-rows.ts";
import type { RuleEvent } from "../engine/events.ts";
import type { BodyAttribute } from "../rulesets/painful/body/fields.ts";
import type { Condition, FighterType, PoolName } from "../engine/fighter.ts";
import type { SaveKind, Slot, Weapon } from "../engine/items.ts";
import type { Defence, DefenceKind, Purpose } from "../engine/host.ts";
import type { OpenRoll } from "../engine/ruleset.ts";
import type { Location } from "../rulesets/painful/body/locations.ts";
import type { WoundKind } from "../rulesets/painful/body/wounds.ts";
import type { Share } from "../files/journal.ts";
import type { AftermathAction, AftermathEvent } from "./aftermath/cards.ts";
import type { BlastAction } from "./blast/card.ts";
import type { Moment } from "./encounter.ts";
import type { Tactic } from "./self-play/tactic.ts";

export const MODES = ["public", "gm", "blind", "self"] as const;

/** A roll mode, by its v14 name. */
export type Mode = (typeof MODES)[number];

/** A fighter as a card remembers it, so that the card outlives it. */
export interface Ref {
  /** An unlinked token's UUID, or else the actor's. */
  key: string;
  name: string;
  type: FighterType;
  /** The referee's fighters have secrets. */
  npc: boolean;
  /** The number that stands for a name which the token hides (0 outside a fight), or null if the name is open. */
  alias: number | null;
  /** Players do not know that it is there. */
  hidden: boolean;
  /** The picture that its token showed, if it had one on a map. */
  img?: string;
  /** On a card of world time: the ids of the players who could see the fighter. */
  witnesses?: string[];
}

export interface CardFighter extends Ref, Share {
  /** The writer's count of jobs when the card last changed it or gave it a condition. By default the card's own. */
  order?: number;
}

/**
 * What a GM does to fighters by hand. Owners may harm and heal their own, give and clear their conditions, stand them up,
 * and have them save or begin a contest.
 */
export type GmAction =
  /** An `amount` in text is a formula, which is rolled once for all the targets. */
  | { name: "harm" | "heal"; pool: PoolName | "life"; amount: number | string }
  /** Whoever fails takes the `harm`, and is given the `condition` unless that is blank. */
  | { name: "save"; kind: SaveKind; intensity: number; harm: string | null; condition: string; seconds: number | null }
  /** The card's first fighter challenges its second, who answers with `resisted`. */
  | { name: "contest"; kind: SaveKind; resisted: SaveKind }
  | { name: "hazard"; amount: number; deepChance: number }
  | { name: "repair"; amount: number }
  | { name: "condition"; condition: Condition; active: boolean }
  /** With null `seconds` it stays until it is cleared. For a run, the writer notes the move passed, and `tookAction`. */
  | { name: "give"; condition: string; seconds: number | null; ranPast?: number; tookAction?: true }
  /** `letGo` says that the condition is a hold, which its holder chooses to end. */
  | { name: "clear"; condition: string; letGo?: true }
  /** The writer notes `tookAction` where there was no move to take. */
  | { name: "stand"; tookAction?: true }
  /** `id` names the wound to edit, and is null for a new one. */
  | { name: "wound"; id: string | null; kind: WoundKind; location: Location; damage: number; treated: boolean }
  | { name: "removeWound"; id: string }
  /** Without `days`, one period of the fighter's own ruleset. No clock moves. */
  | { name: "rest"; days?: number }
  /** `settle` applies the thresholds to pools that were typed in. */
  | { name: "treat" | "intervene" | "jostle" | "leaveAlone" | "settle" };

/** Attacks that are made together share an `id`, and `place` is the order in which they were made. */
export interface GroupPlace {
  id: string;
  place: number;
}

/** Where there is someone who acts, it is the card's first fighter. */
export type Action =
  | AftermathAction
  | BlastAction
  /** One part for each shot at each target. A `free` attack takes no action. */
  | ({ kind: "attack"; weapon: Weapon; area: boolean; free?: true; group?: GroupPlace } & Situation)
  /** Its one part is the held fighter's. The card's second fighter is the holder. */
  | { kind: "escape" }
  /** A fighter that plays itself gives its turn to closing in, or to waiting for room to. */
  | { kind: "advance" }
  | { kind: "wait" }
  /** The first part is the attempt, and the others its targets. */
  | { kind: "ability"; ability: Ability; modifier: number }
  | { kind: "move"; item: string; name: string; slot: Slot }
  /** `from` is the name of the gear that it uses up, and `stock` its id. */
  | { kind: "reload"; item: string; name: string; shots: number; from: string | null; stock: string | null }
  /** One part for each fighter, as in `time`. A contest has only the challenger's. `holder` is whose hold it clears. */
  | { kind: "tool"; tool: GmAction; holder?: Ref }
  /** `round` is the round whose end this is. It is null for Pass Time and for world time. */
  | {
      kind: "time";
      from: number;
      to: number;
      pace: "combat" | "active" | "resting";
      round: number | null;
      passed: boolean;
      /** Undoing it took the clock back to `from`. */
      turnedBack?: boolean;
    }
  /** A roll that changes nothing, posted by whoever made it. `label` is the item's name, or else a key. */
  | { kind: "check"; of: "attribute" | "skill" | "weapon" | "save" | "openRoll"; label: string };

/** What a module's hook may change in a blow. */
export type Changeable = Pick<
  Blow,
  "outcome" | "modifier" | "aim" | "margin" | "damage" | "location" | "wound" | "painLoss"
>;

export type CardEvent =
  | RuleEvent
  | AftermathEvent
  /** `shocked` names the attributes below 0 when `shock` is gained. */
  | { type: "conditions"; gained: Condition[]; lost: Condition[]; shocked: BodyAttribute[] }
  /** The part ended early: a fighter was deleted, or it was cancelled, undone with its cause, or ruled clear of a blast. */
  | { type: "stopped"; reason: "gone" | "cancelled" | "undone" | "spared" }
  | { type: "retargeted"; from: number }
  /** A module's hook changed the blow. */
  | { type: "changed"; from: Partial<Changeable>; to: Partial<Changeable> }
  /** A defence or a pain save with no blow to answer. If it is rolled `under`, low is good. */
  | { type: "openRoll"; name: OpenRoll["name"]; under: boolean; face: number; working: Breakdown; total: number }
  /** A condition's harm over a long wait, summed. */
  | { type: "harmed"; source: string; ticks: number; total: number }
  /** A hold has ended because of this part. `holder` and `fighter` are indexes into the card's fighters. */
  | { type: "released"; holder: number; fighter: number; name: string }
  /** Blood loss over a long wait, summed: `melees` rolls took `total` points. */
  | { type: "bled"; kind: WoundKind; wound: string; melees: number; total: number };

/** What a part waits for. `fighter` is the index of the one whose owner answers. */
export type Question =
  | { kind: "defence"; fighter: number; choices: DefenceKind[]; mayRollWithBlow: boolean; sides: number }
  | { kind: "aim"; fighter: number; face: number; margin: number }
  /** A save, the resisting side of a contest, or any roll of a player who rolls real dice. */
  | { kind: "roll"; fighter: number; purpose: Purpose; dice: number[] }
  /** The GM's word before damage is applied. */
  | { kind: "confirm" }
  /** A multi-round action that has turns to go. */
  | { kind: "ready"; fighter: number; turnsLeft: number };

export type Rolled = [purpose: Purpose, sides: number, face: number];

export interface Choices {
  defence?: Defence;
  aim?: Location | null;
  confirmed?: boolean;
  ready?: boolean;
  /** The GM wants a malfunction for each of a robot's resets. */
  malfunction?: boolean;
  /** The fighter is clear of a blast after all: by the GM's word, or because an overruled throw lands elsewhere. */
  spared?: "gm" | "landing";
}

/** What an action does to one fighter. */
export interface Part {
  /** An index into the card's fighters. */
  fighter: number;
  /** The first stage that has not finished. */
  stage: number;
  done: boolean;
  question: Question | null;
  rolls: Rolled[];
  choices: Choices;
  events: CardEvent[];
  /** The GM's multiplier on the damage. */
  factor: number;
  blow?: Omit<Blow, "weapon">;
  /** The second of two paired weapons, which makes this blow in place of the card's own. */
  weapon?: Weapon;
  /** An ability's face, or the amount that it harms or heals by. In a blast, the throw's miss, or a suit's share. */
  value?: number | null;
  /** How many events there were as each stage began. */
  marks?: number[];
  /** The stages at which the target spent one of its attacks. */
  spent?: number[];
  /** The turns after its first that a multi-round action has taken, or that a mode costs. */
  turns?: Moment[];
  /** An ability's attempt or a blast's throw has been made once, so its user's fall since then does not stop it. */
  made?: boolean;
  /** The open stage's `pre` hook has fired. */
  begun?: boolean;
  /** The target's fingerprint when the wound stage began, while the hit waits. */
  basis?: string;
}

/** What the GM overruled, which the card shows to all who see it. */
export type Overrule =
  | { kind: "die"; part: number; purpose: Purpose; sides: number; from: number; to: number }
  | { kind: "factor"; part: number; factor: number }
  | { kind: "retarget"; part: number; from: number; to: number };

/** A later card that was undone with another. If the rest of it stands, `only` is what it did to one fighter. */
export interface Dependent {
  card: string;
  only?: { share: Share; parts: Part[] };
}

/** All that a chat card knows. It is drawn for each viewer from this. */
export interface Card {
  /** `rows` are the conditions that it could give, as they were then. */
  action: Action & { rows?: GivenRow[] };
  fighters: CardFighter[];
  parts: Part[];
  overrules: Overrule[];
  status: "open" | "done" | "undone";
  /** The user who asked for it, and their roll mode then. */
  sender: string;
  mode: Mode;
  /** The sender enters real dice by hand, so each of their fighter's rolls is asked for. */
  ownDice: boolean;
  /** The encounter's id, or blank. */
  encounter: string;
  /** When in the encounter it was declared, if the encounter had begun. */
  moment: Moment | null;
  /** The writer's count of jobs when the card last changed a fighter. */
  order: number;
  /** What was undone with it, and comes back with its redo. Latest first. */
  dependents?: Dependent[];
  /** Where a fighter played itself: why it did this, and how its token moved first. */
  tactic?: Tactic | null;
}
