import type { Data } from "../../common/objects.ts";
import { drawFaces } from "./faces.ts";

export interface DieResult {
  result: number;
  active: boolean;
}

const MOST_DICE = 999;

export abstract class RollTerm {
  options: Data;
  _evaluated: boolean;

  constructor({ options = {}, evaluated = false }: Data) {
    this.options = options as Data;
    this._evaluated = Boolean(evaluated);
  }

  static fromData(data: Data): RollTerm {
    const term = { Die, NumericTerm, OperatorTerm }[String(data.class)];
    if (!term) throw new Error(`The sandbox has no roll term "${String(data.class)}".`);
    return new term(data);
  }

  abstract get formula(): string;

  async evaluate(_options: Data = {}): Promise<this> {
    this._evaluated = true;
    return this;
  }

  toJSON(): Data {
    const { _evaluated: evaluated, ...fields } = this;
    return { class: this.constructor.name, evaluated, ...fields };
  }
}

export class Die extends RollTerm {
  number: number;
  faces: number;
  results: DieResult[];

  /** A die that is given its results counts as rolled. */
  constructor({ number = 1, faces = 6, results = [], modifiers = [], ...rest }: Data = {}) {
    super({ evaluated: (results as DieResult[]).length > 0, ...rest });
    if ((modifiers as string[]).length > 0) throw new Error("The sandbox has no dice modifiers.");
    this.number = Number(number);
    this.faces = Number(faces);
    this.results = results as DieResult[];
  }

  get formula(): string {
    return `${this.number}d${this.faces}`;
  }

  get values(): number[] {
    return this.results.filter(({ active }) => active).map(({ result }) => result);
  }

  get total(): number | undefined {
    return this._evaluated ? this.values.reduce((sum, face) => sum + face, 0) : undefined;
  }

  override async evaluate({ allowInteractive = true, minimize, maximize }: Data = {}): Promise<this> {
    if (this._evaluated) throw new Error("The Die has already been evaluated and is now immutable.");
    if (this.number > MOST_DICE)
      throw new Error(`You may not evaluate a DiceTerm with more than ${MOST_DICE} results.`);
    const faces =
      minimize || maximize
        ? Array<number>(this.number).fill(minimize ? 1 : this.faces)
        : await drawFaces(this.faces, this.number, Boolean(allowInteractive));
    this.results = faces.map((result) => ({ result, active: true }));
    return super.evaluate();
  }
}

export class NumericTerm extends RollTerm {
  number: number;

  constructor({ number, ...rest }: Data) {
    super(rest);
    this.number = Number(number);
  }

  get formula(): string {
    return String(this.number);
  }

  get total(): number {
    return this.number;
  }
}

export class OperatorTerm extends RollTerm {
  operator: string;

  constructor({ operator, ...rest }: Data) {
    super({ ...rest, evaluated: true });
    if (operator !== "+" && operator !== "-") throw new Error("The sandbox's rolls only add and subtract.");
    this.operator = operator;
  }

  get formula(): string {
    return ` ${this.operator} `;
  }
}
