import { TERM_LABELS, type Breakdown, type TermLabel } from "../engine/breakdown.ts";
import { combatFigure } from "../engine/changed-figures.ts";
import { GIVEN_TABLE } from "../engine/condition-rows.ts";
import type { Condition, Fighter } from "../engine/fighter.ts";
import { CONDITION_TABLE, rulesetOf } from "../engine/registry.ts";
import { ALL_RULESETS } from "../rulesets/index.ts";
import { newWound, woundRow, type WoundKind } from "../rulesets/painful/body/wounds.ts";
import { neurosisOf } from "../rulesets/pulp/nutsoid.ts";

export type Slots = Record<string, string | number>;

/** The keys of `lang/en.json`, as Foundry or the command looks them up. */
export interface Language {
  /** Its tag, such as `en`. */
  tag(): string;
  has(key: string): boolean;
  localize(key: string, slots?: Slots): string;
}

export interface NeurosisRow {
  name: string;
  description: string;
}

/** A number with a true minus sign. */
export function numeral(value: number): string {
  return value < 0 ? `−${-value}` : String(value);
}

export function signedNumeral(value: number): string {
  return value < 0 ? numeral(value) : `+${value}`;
}

export function figure(value: number): string {
  if (!Number.isFinite(value)) throw new RangeError("A card holds something else in place of a number.");
  return numeral(value);
}

const UNITS = { day: 86_400, hour: 3600, minute: 60, second: 1 };

/**
 * The names of what the rules speak of, in one language. Wounds and conditions may come from a module, and stay on
 * fighters and cards after it has been turned off, so each has a name to fall back on.
 */
export class Words {
  private readonly language: Language;

  constructor(language: Language) {
    this.language = language;
  }

  /** Like `localize`, but throws on what no sound card holds: a word that has no translation, or a slot with no value. */
  tell = (key: string, slots: Slots = {}): string => {
    if (!this.language.has(key)) throw new RangeError(`A card names the unknown word ${key}.`);
    const texts = Object.entries(slots).map(([name, value]) => [
      name,
      typeof value === "string" ? value : figure(value),
    ]);
    return this.language.localize(key, Object.fromEntries(texts) as Slots);
  };

  private or(key: string, otherwise: string): string {
    return this.language.has(key) ? this.language.localize(key) : otherwise;
  }

  /** A row's label may be a language key or plain text. */
  private rowName(key: string, label: string | undefined, name: string): string {
    return label ? this.or(label, label) : this.or(key, name);
  }

  /** Such as "2 hours 30 minutes". */
  duration = (seconds: number): string => {
    let left = seconds;
    const spans = Object.entries(UNITS).flatMap(([unit, size]) => {
      const count = Math.floor(left / size);
      left -= count * size;
      const format = { style: "unit", unit, unitDisplay: "long" } as const;
      return count > 0 ? new Intl.NumberFormat(this.language.tag(), format).format(count) : [];
    });
    return spans.join(" ");
  };

  /** `label` is that of a copy of its row, such as a fighter or a card keeps. With `seconds`, "Prone for 4 seconds". */
  conditionName = (name: Condition, label?: string, seconds?: number | null): string => {
    const known = CONDITION_TABLE[name]?.label ?? GIVEN_TABLE[name]?.label;
    const condition = this.rowName(`FRACAS.Condition.${name}`, label || known, name);
    return seconds ? this.tell("FRACAS.Card.givenFor", { condition, time: this.duration(seconds) }) : condition;
  };

  /** As the source of a figure, the rules name a condition by its label, or else by its name. */
  sourceName = (source: string): string =>
    Object.hasOwn(GIVEN_TABLE, source) ? this.conditionName(source) : this.or(source, this.conditionName(source));

  /** A term of a breakdown, by its own name if it has one. */
  termName = (label: TermLabel, name?: string): string => {
    if (name !== undefined) return label === "condition" ? this.sourceName(name) : name;
    const isTerm = TERM_LABELS.some((other) => other === label);
    return this.language.localize(isTerm ? `FRACAS.Term.${label}` : `FRACAS.Attribute.${label}`);
  };

  /** Such as "70 Brawl + 5 weapon − 15 wounds", or after a die "+ 5 weapon − 15 wounds". */
  breakdownText = (working: Breakdown, afterDie = false): string =>
    working
      .map(([label, amount, name], index) => {
        const size = index === 0 && !afterDie ? numeral(amount) : `${amount < 0 ? "−" : "+"} ${Math.abs(amount)}`;
        return `${size} ${this.termName(label, name)}`;
      })
      .join(" ");

  /** A modifier's key is an attribute, a figure of combat or an ability's name. */
  modifierName = (key: string): string => {
    const ofCombat = combatFigure(key);
    if (ofCombat) return this.language.localize(`FRACAS.Figure.${ofCombat}`);
    const attribute = ALL_RULESETS.flatMap(({ attributes }) => attributes).find(
      (other) => other === key.trim().toLowerCase(),
    );
    return attribute ? this.language.localize(`FRACAS.Attribute.${attribute}`) : key;
  };

  woundName = (kind: WoundKind): string => this.rowName(`FRACAS.Wound.${kind}.name`, woundRow(kind)?.label, kind);

  /**
   * What a wound of this size does. Its `effect` is the rule, and serves where no `figures` depend on the size. A
   * ruleset with other points than a d20's has a text under its own id, in which `own` is the penalty in those points.
   */
  woundEffect = (kind: WoundKind, damage: number, victim: Pick<Fighter, "type">): string => {
    const { has, localize } = this.language;
    if (!woundRow(kind)) return localize("FRACAS.Body.unknownWound");
    if (!has(`FRACAS.Wound.${kind}.figures`)) return this.or(`FRACAS.Wound.${kind}.effect`, "");
    const { melees, seconds } = newWound("", kind, "head", damage);
    const { id, points } = rulesetOf(victim);
    const own = `FRACAS.Wound.${kind}.${id}`;
    return localize(has(own) ? own : `FRACAS.Wound.${kind}.figures`, {
      points: damage,
      own: damage * points,
      melees: localize(melees === 1 ? "FRACAS.Body.oneMelee" : "FRACAS.Body.melees", { melees }),
      time: this.duration(seconds),
    });
  };

  /** Why a pool changed, where a wound's kind stands for its blood loss. */
  causeText = (cause: string): string => this.or(`FRACAS.Card.cause.${cause}`, this.woundName(cause).toLowerCase());

  /** A neurosis by its d10 face, in the words of the GM's `table` if it has any. */
  neurosisText = (face: number, table: readonly NeurosisRow[]): NeurosisRow | null => {
    const neurosis = neurosisOf({ neurosis: face });
    if (!neurosis) return null;
    const own = table[face - 1];
    return {
      name: own?.name || this.tell(`FRACAS.Neurosis.${neurosis}.name`),
      description: own?.description || this.tell(`FRACAS.Neurosis.${neurosis}.description`),
    };
  };
}
