import { formatDamage } from "../../../engine/dice/notation.ts";
import { standardHandDamage, type HandDamageRow } from "../../../rulesets/pulp/hand-damage.ts";
import { saveSetting, setting } from "../../settings.ts";
import { template } from "../../template.ts";
import { once } from "../clicks.ts";
import { showProblem, typedIn, wholeNumber } from "../form.ts";
import { BaseWindow, type Context, type Parts } from "../plain-window.ts";
import { formulaProblem } from "../sheets/views/words.ts";
import { localize } from "../words.ts";

const HIGHEST_MEAT = 1000;
const STANDARD: readonly HandDamageRow[] = Array.from({ length: 11 }, (_, tens) => ({
  meat: 10 * tens,
  damage: formatDamage(standardHandDamage(10 * tens)),
}));

/** A row as it is typed. */
interface Draft {
  meat: string;
  damage: string;
}

function draftOf(table: readonly HandDamageRow[]): Draft[] {
  return (table.length > 0 ? table : STANDARD).map(({ meat, damage }) => ({ meat: String(meat), damage }));
}

/** What is wrong with a row, and in which of its controls. */
function faultIn({ meat, damage }: Draft, above: readonly Draft[]): [text: string, control: keyof Draft] | null {
  if (wholeNumber(meat, 0, HIGHEST_MEAT) === null)
    return [localize("FRACAS.Menu.handDamage.badMeat", { most: HIGHEST_MEAT }), "meat"];
  if (above.some((other) => Number(other.meat) === Number(meat)))
    return [localize("FRACAS.Menu.handDamage.repeated", { meat }), "meat"];
  const problem = formulaProblem(damage);
  return problem ? [problem, "damage"] : null;
}

/** Edits the world's table of hand damage by Meat. Nothing is stored until it is saved. */
export class FracasHandDamage extends BaseWindow {
  static override DEFAULT_OPTIONS = {
    id: "fracas-hand-damage",
    tag: "form",
    classes: ["fracas", "pulp", "fracas-editor"],
    window: { title: "FRACAS.Menu.handDamage.name", icon: "fa-solid fa-hand-fist" },
    position: { width: 400 },
    form: {
      handler(this: FracasHandDamage): Promise<void> {
        return this.#save();
      },
    },
    actions: {
      async addRow(this: FracasHandDamage): Promise<void> {
        await this.#show([...this.#typed(), { meat: "", damage: "" }]);
        this.element.querySelector<HTMLElement>("tbody tr:last-child input")?.focus();
      },
      removeRow: once((self: FracasHandDamage, { dataset }) =>
        self.#show(self.#typed().filter((_, index) => index !== Number(dataset.index))),
      ),
      restore(this: FracasHandDamage): void {
        void this.#show(draftOf(STANDARD));
      },
    },
  };

  static override PARTS: Parts = {
    form: { template: template("settings/hand-damage"), scrollable: [".fracas-editor-rows"] },
  };

  #rows = draftOf(setting("handDamageTable"));

  #typed(): Draft[] {
    return this.#rows.map((_, index) => ({
      meat: typedIn(this.element, `meat-${index}`),
      damage: typedIn(this.element, `damage-${index}`),
    }));
  }

  async #show(rows: Draft[]): Promise<void> {
    this.#rows = rows;
    await this.render();
  }

  async #save(): Promise<void> {
    const typed = this.#typed();
    for (const [index, row] of typed.entries()) {
      const [problem, control] = faultIn(row, typed.slice(0, index)) ?? [];
      if (problem)
        return showProblem(
          this.element,
          localize("FRACAS.Menu.handDamage.inRow", { row: index + 1, problem }),
          `${control}-${index}`,
        );
    }
    const table = typed.map(({ meat, damage }) => ({ meat: Number(meat), damage })).sort((a, b) => a.meat - b.meat);
    // The standard rule goes on past the last row, so it is stored as no table at all.
    await saveSetting("handDamageTable", JSON.stringify(table) === JSON.stringify(STANDARD) ? [] : table);
    await this.close();
  }

  protected override async _preparePartContext(): Promise<Context> {
    return { rows: this.#rows.map((row, index) => ({ ...row, index, number: index + 1 })) };
  }
}
