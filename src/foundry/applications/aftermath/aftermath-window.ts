import type { ActionOf } from "../../../play/aftermath/cards.ts";
import type { Care } from "../../../play/aftermath/care.ts";
import { TABLE_LIMITS } from "../../../play/requests.ts";
import { doGmAction, giveItems, undo } from "../../actions.ts";
import { request } from "../../sync/outbox.ts";
import { template } from "../../template.ts";
import { world } from "../../world.ts";
import { once } from "../clicks.ts";
import { checkedNumber, showProblem, typedIn } from "../form.ts";
import { BaseWindow, type Context, type Parts } from "../plain-window.ts";
import { watchWhileOpen } from "../table-watch.ts";
import { localize } from "../words.ts";
import { awardsView, readAwards, workOutAwards } from "./awards-form.ts";
import { careView, lootView, membersOf, presentOf, restView, thingsOf, toTreat } from "./views.ts";
import type { Member, Present } from "./views.ts";

const POOLS = template("tracker/pools");
/** The parts that follow the fighters. The awards' form is left alone while the GM fills it in. */
const LIVE_VIEWS = { care: careView, loot: lootView, rest: restView };

const sectionOf = (control: HTMLElement): HTMLElement => control.closest("section") ?? control;

/** What is left to do after a fight: care, awards, loot and rest. All that it knows of the fight is on its card. */
class FracasAftermath extends BaseWindow {
  static override DEFAULT_OPTIONS = {
    id: "fracas-aftermath",
    classes: ["fracas", "fracas-aftermath"],
    window: { title: "FRACAS.Aftermath.title", icon: "fa-solid fa-flag-checkered", resizable: true },
    position: { width: 780 },
    actions: {
      care: once((self: FracasAftermath, button) => self.#care(button)),
      treatParty: once((self: FracasAftermath) => self.#treatParty()),
      award: once((self: FracasAftermath, button) => self.#award(button)),
      undoAwards: once((self: FracasAftermath) => undo(self.#fight?.action.awarded?.card ?? "")),
      give: once((self: FracasAftermath, button) => self.#give(button)),
      rest: once((self: FracasAftermath, button) => self.#rest(button)),
    },
  };

  static override PARTS: Parts = {
    care: { template: template("aftermath/care"), templates: [POOLS], scrollable: ["ul"] },
    awards: { template: template("aftermath/awards") },
    loot: { template: template("aftermath/loot"), scrollable: [".fracas-aftermath-list"] },
    rest: { template: template("aftermath/rest"), templates: [POOLS], scrollable: ["ul"] },
  };

  /** The id of the fight's card. */
  card = "";
  /** By name, what the GM has entered in the parts that are drawn again as the fighters change. */
  readonly #entered = new Map<string, string | boolean>();
  /** The state of the awards when their form was drawn. */
  #drawnAwards = "";

  get #fight(): { members: Member[]; action: ActionOf<"aftermath"> } | null {
    const card = world.card(this.card);
    return card?.action.kind === "aftermath" ? { members: membersOf(card, card.action), action: card.action } : null;
  }

  get #members(): Member[] {
    return this.#fight?.members ?? [];
  }

  get #awardsState(): string {
    const card = this.#fight?.action.awarded?.card ?? "";
    return `${card} ${game.messages.has(card)}`;
  }

  #present(index: string | undefined): Present | undefined {
    return presentOf(this.#members.filter((member) => String(member.index) === index))[0];
  }

  #fighterAt(control: HTMLElement): Present | undefined {
    return this.#present(control.closest<HTMLElement>("[data-fighter]")?.dataset.fighter);
  }

  protected override async _preparePartContext(partId: string): Promise<Context> {
    const fight = this.#fight;
    if (!fight) return {};
    if (partId !== "awards") return LIVE_VIEWS[partId as keyof typeof LIVE_VIEWS](presentOf(fight.members));
    this.#drawnAwards = this.#awardsState;
    return awardsView(fight.members, fight.action);
  }

  protected override async _onFirstRender(context: Context, options: object): Promise<void> {
    await super._onFirstRender(context, options);
    this.element.addEventListener("input", ({ target }) => this.#note(target as HTMLInputElement));
    this.element.addEventListener("dragstart", ({ target, dataTransfer }) => {
      const uuid = target instanceof HTMLElement && target.dataset.uuid;
      if (uuid) dataTransfer?.setData("text/plain", JSON.stringify({ type: "Item", uuid }));
    });
    watchWhileOpen(this, () => this.#refresh(), ["fighters", "cards"]);
  }

  #refresh(): void {
    const awards = this.#drawnAwards === this.#awardsState ? [] : ["awards"];
    void (this.#fight ? this.render({ parts: [...Object.keys(LIVE_VIEWS), ...awards] }) : this.close());
  }

  protected override async _onRender(context: Context, options: { parts?: string[] }): Promise<void> {
    await super._onRender(context, options);
    for (const control of this.element.querySelectorAll<HTMLInputElement>("[name]")) {
      const entered = this.#entered.get(control.name);
      if (typeof entered === "boolean") control.checked = entered;
      else if (entered !== undefined && control.value !== entered) control.value = entered;
    }
    if (options.parts?.includes("awards") ?? true)
      workOutAwards(this.element, this.#members, !this.#fight?.action.awarded);
  }

  #note(control: HTMLInputElement): void {
    if (!control.closest(".fracas-awards"))
      this.#entered.set(control.name, control.type === "checkbox" ? control.checked : control.value);
    else if (!control.name.startsWith("amount.")) workOutAwards(this.element, this.#members, true);
  }

  async #care(button: HTMLElement): Promise<void> {
    const patient = this.#fighterAt(button);
    if (patient) await doGmAction([patient.actor], { name: button.dataset.tool as Care });
  }

  async #treatParty(): Promise<void> {
    const patients = toTreat(presentOf(this.#members.filter(({ party }) => party))).map(({ actor }) => actor);
    if (patients.length > 0) await doGmAction(patients, { name: "treat" });
  }

  async #award(button: HTMLElement): Promise<void> {
    const awards = readAwards(sectionOf(button), this.#members);
    if (awards) await request({ kind: "award", card: this.card, ...awards });
  }

  /** Hands over the thing on a button's row, or from a fighter's own row all that it carries. */
  async #give(button: HTMLElement): Promise<void> {
    const section = sectionOf(button);
    const [from, to] = [this.#fighterAt(button), this.#present(typedIn(section, "receiver"))];
    if (!to) return showProblem(section, localize("FRACAS.Aftermath.noReceiver"), "receiver");
    if (!from) return;
    showProblem(section, "");
    const { item } = button.dataset;
    const things = thingsOf(from).filter(({ id }) => !item || id === item);
    const items: { item: string; count: number }[] = [];
    for (const { id, quantity } of things) {
      const name = `count.${from.index}.${id}`;
      const count = item && quantity > 1 ? checkedNumber(section, name, 1, quantity) : quantity;
      if (count === null) return;
      this.#entered.delete(name);
      items.push({ item: id, count });
    }
    if (items.length > 0) await giveItems(from.actor, to.actor, items);
  }

  async #rest(button: HTMLElement): Promise<void> {
    const section = sectionOf(button);
    const ticked = [...section.querySelectorAll<HTMLElement>(":checked")];
    const resting = ticked.flatMap((box) => this.#fighterAt(box)?.actor ?? []);
    if (resting.length === 0) return showProblem(section, localize("FRACAS.Aftermath.nobodyRests"));
    showProblem(section, "");
    const days = checkedNumber(section, "days", 1, TABLE_LIMITS.days);
    if (days) await doGmAction(resting, { name: "rest", days });
  }
}

let shown: FracasAftermath | undefined;

export async function showAftermath(card: string): Promise<void> {
  if (shown?.rendered && shown.card === card) return shown.bringToFront();
  await shown?.close();
  shown = Object.assign(new FracasAftermath(), { card });
  await shown.render({ force: true });
}
