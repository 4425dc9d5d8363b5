import { asList, type Data } from "../../common/objects.ts";
import { applyMode, requestedMode } from "../documents/message-modes.ts";
import { documentClass } from "../documents/registry.ts";
import { CONFIG } from "../environment.ts";
import { getProperty } from "../utils.ts";
import { Die, NumericTerm, OperatorTerm, RollTerm } from "./terms.ts";

const TERM = /^(?:(\d*)d(\d+)|(\d+(?:\.\d+)?))(?:\[([^\]]*)\])?$/i;

function parse(formula: string): RollTerm[] {
  const parts = formula
    .split(/([+-])(?![^[]*\])/)
    .map((part) => part.trim())
    .filter(Boolean);
  const terms = parts.map((part) => {
    if (part === "+" || part === "-") return new OperatorTerm({ operator: part });
    const [matched, count, faces, number, flavor] = TERM.exec(part) ?? [];
    if (!matched) throw new Error(`Cannot read "${formula}": the sandbox rolls only sums of NdM terms and numbers.`);
    const options = flavor ? { flavor } : {};
    return faces ? new Die({ number: count || 1, faces, options }) : new NumericTerm({ number, options });
  });
  if (terms.at(-1) instanceof OperatorTerm) throw new Error(`The formula "${formula}" ends in an operator.`);
  return terms;
}

function sum(terms: RollTerm[]): number {
  let total = 0;
  let sign = 1;
  for (const term of terms) {
    if (term instanceof OperatorTerm) sign *= term.operator === "-" ? -1 : 1;
    else [total, sign] = [total + sign * ((term as Die).total ?? 0), 1];
  }
  return total;
}

function rollClasses(): (typeof Roll)[] {
  return CONFIG.Dice.rolls as (typeof Roll)[];
}

export class Roll {
  terms: RollTerm[];
  _evaluated = false;
  _total: number | undefined;

  /** A path that the data lacks silently becomes 0. */
  constructor(
    formula = "",
    public data: Data = {},
    public options: Data = {},
  ) {
    if (typeof formula !== "string") throw new Error("A roll's formula must be a string.");
    this.terms = parse(formula.replace(/@([\w.]+)/g, (_, path: string) => String(getProperty(data, path) ?? 0)));
  }

  static create(formula: string, data?: Data, options?: Data): Roll {
    return new (rollClasses()[0] ?? Roll)(formula, data, options);
  }

  static validate(formula: string): boolean {
    try {
      return new this(formula).terms.length > 0;
    } catch {
      return false;
    }
  }

  static fromTerms(terms: RollTerm[], options: Data = {}): Roll {
    const operands = terms.filter((term) => !(term instanceof OperatorTerm));
    const evaluated = operands.filter((term) => term._evaluated).length;
    if (evaluated > 0 && evaluated < operands.length) throw new Error("Either all terms or none must be evaluated.");
    const roll = new this(terms.map((term) => term.formula).join(""), {}, options);
    return Object.assign(roll, { terms }, evaluated > 0 && { _evaluated: true, _total: sum(terms) });
  }

  static fromData(data: Data): Roll {
    const registered = data.class ? rollClasses().find(({ name }) => name === data.class) : this;
    if (!registered) throw new Error(`The roll class "${String(data.class)}" is not in CONFIG.Dice.rolls.`);
    const roll = new registered(String(data.formula), {}, data.options as Data);
    const terms = asList(data.terms).map((term) => RollTerm.fromData(term));
    return Object.assign(roll, { terms, _evaluated: data.evaluated ?? true, _total: data.total });
  }

  static fromJSON(json: string): Roll {
    return this.fromData(JSON.parse(json) as Data);
  }

  get formula(): string {
    return this.terms
      .map((term) => term.formula)
      .join("")
      .trim();
  }

  get dice(): Die[] {
    return this.terms.filter((term) => term instanceof Die);
  }

  get total(): number | undefined {
    return this._total;
  }

  async evaluate(options: Data = {}): Promise<this> {
    if ("async" in options) throw new Error("The async option of Roll#evaluate has been removed.");
    if (this._evaluated) throw new Error("The Roll has already been evaluated and is now immutable.");
    this._evaluated = true;
    for (const term of this.terms) if (!term._evaluated) await term.evaluate(options);
    this._total = sum(this.terms);
    return this;
  }

  roll(options?: Data): Promise<this> {
    return this.evaluate(options);
  }

  clone(): Roll {
    return new (this.constructor as typeof Roll)(this.formula, this.data, this.options);
  }

  reroll(options?: Data): Promise<Roll> {
    return this.clone().evaluate(options);
  }

  async toMessage(message: Data = {}, { create = true, ...options }: Data = {}): Promise<unknown> {
    if (!this._evaluated) await this.evaluate();
    const data = applyMode(
      { content: String(this.total), ...message, rolls: [JSON.stringify(this)] },
      requestedMode(options),
    );
    return create ? documentClass("ChatMessage").create(data) : data;
  }

  toJSON(): Data {
    const { options, formula, total, _evaluated: evaluated } = this;
    return {
      class: this.constructor.name,
      options,
      formula,
      terms: this.terms.map((term) => term.toJSON()),
      total,
      evaluated,
    };
  }
}
