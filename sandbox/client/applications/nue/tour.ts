import { button, element, iconButton, label } from "../dom.ts";
import { placeBeside } from "../ux/tooltips.ts";
import { type Data, foundry, game, ui } from "../world.ts";

interface Step {
  id: string;
  title: string;
  content: string;
  selector?: string;
  restricted?: boolean;
}

interface TourConfig {
  id?: string;
  namespace?: string;
  title: string;
  description?: string;
  restricted?: boolean;
  display?: boolean;
  canBeResumed?: boolean;
  localization?: Data;
  steps: Step[];
}

let activeTour: Tour | null = null;

export class Tour {
  static STATUS = { UNSTARTED: "unstarted", IN_PROGRESS: "in-progress", COMPLETED: "completed" } as const;

  static get activeTour(): Tour | null {
    return activeTour;
  }

  static get tourInProgress(): boolean {
    return activeTour !== null;
  }

  static async fromJSON(path: string): Promise<Tour> {
    const response = await fetch(path.replace(/^\//, ""));
    if (!response.ok) throw new Error(`The tour ${path} does not exist.`);
    return new this((await response.json()) as TourConfig);
  }

  config: TourConfig;
  id: string | undefined;
  namespace: string | undefined;
  targetElement: Element | null = null;
  #stepIndex = -1;
  #box: HTMLElement | null = null;

  constructor(config: TourConfig, { id = config.id, namespace = config.namespace } = {}) {
    this.config = { ...config };
    this.id = id;
    this.namespace = namespace;
    if (config.localization) foundry.utils.mergeObject(game.i18n.translations, config.localization);
  }

  get key(): string {
    return `${this.namespace}.${this.id}`;
  }
  get title(): string {
    return label(this.config.title);
  }
  get description(): string {
    return label(this.config.description ?? "");
  }
  get steps(): Step[] {
    return this.config.steps.filter((step) => !step.restricted || game.user.isGM);
  }
  get stepIndex(): number {
    return this.#stepIndex;
  }
  get currentStep(): Step | null {
    return this.steps[this.#stepIndex] ?? null;
  }
  get hasNext(): boolean {
    return this.#stepIndex < this.steps.length - 1;
  }
  get hasPrevious(): boolean {
    return this.#stepIndex > 0;
  }
  get canStart(): boolean {
    return true;
  }
  get status(): string {
    if (this.#stepIndex < 0) return Tour.STATUS.UNSTARTED;
    return this.currentStep ? Tour.STATUS.IN_PROGRESS : Tour.STATUS.COMPLETED;
  }

  start(): Promise<void> {
    return this.progress(this.config.canBeResumed && this.currentStep ? this.#stepIndex : 0);
  }
  next(): Promise<void> {
    return this.progress(this.#stepIndex + 1);
  }
  async previous(): Promise<void> {
    if (this.hasPrevious) await this.progress(this.#stepIndex - 1);
  }
  complete(): Promise<void> {
    return this.progress(this.steps.length);
  }
  reset(): Promise<void> {
    return this.progress(-1);
  }

  exit(): void {
    if (this.#box) void this._postStep();
    if (activeTour === this) activeTour = null;
  }

  async progress(index: number): Promise<void> {
    if (index < -1 || index > this.steps.length) throw new Error(`The tour ${this.key} has no step ${index}.`);
    if (activeTour !== this) activeTour?.exit();
    if (this.#box) await this._postStep();
    this.#stepIndex = index;
    if (!this.currentStep) return this.exit();
    // eslint-disable-next-line @typescript-eslint/no-this-alias
    activeTour = this;
    try {
      await this._preStep();
      this.targetElement = this.#findTarget();
      await this._renderStep();
    } catch (error) {
      this.exit();
      throw error;
    }
  }

  /** The sandbox shows several sidebar tabs at once; in Foundry all but the active one are out of sight. */
  #findTarget(): Element | null {
    const { id, selector } = this.currentStep ?? {};
    if (!selector) return null;
    const target = this._getTargetElement(selector);
    if (!target)
      throw new Error(`Step "${id}" of the tour ${this.key} points at "${selector}", which matches nothing.`);
    const tab = target.closest(".sidebar-tab");
    if (tab && !(tab.matches(".active") && ui.sidebar.expanded)) {
      throw new Error(`Step "${id}" of the tour ${this.key} points into the ${tab.id} tab: activate it in _preStep.`);
    }
    return target;
  }

  _getTargetElement(selector: string): Element | null {
    return document.querySelector(selector);
  }

  async _preStep(): Promise<void> {}

  async _postStep(): Promise<void> {
    this.#box?.remove();
    this.#box = null;
    this.targetElement?.classList.remove("tour-target");
  }

  async _renderStep(): Promise<void> {
    const { id, title = "", content = "" } = this.currentStep ?? {};
    const text = element("div");
    text.innerHTML = label(content)
      .split("\n")
      .map((line) => `<p>${line}</p>`)
      .join("");
    const next = button({ "data-action": "next", onclick: () => this.next() }, this.hasNext ? "Next" : "Finish");
    const back = button(
      { "data-action": "previous", disabled: !this.hasPrevious, onclick: () => this.previous() },
      "Back",
    );
    const exit = iconButton("Exit tour", "xmark", { "data-action": "exit", onclick: () => this.exit() });
    const box = (this.#box = element(
      "div",
      { class: "tour", role: "dialog", "aria-label": this.title, "data-step-id": id },
      element("div", { class: "row" }, element("strong", { class: "grow" }, label(title)), exit),
      text,
      element(
        "div",
        { class: "row" },
        element("span", { class: "grow" }, `${this.#stepIndex + 1} of ${this.steps.length}`),
        back,
        next,
      ),
    ));
    document.body.append(box);
    this.targetElement?.classList.add("tour-target");
    this.targetElement?.scrollIntoView({ block: "nearest" });
    if (this.targetElement) placeBeside(box, this.targetElement);
    next.focus();
  }
}

/** `game.tours`. Progress lasts until the page reloads. */
export const tours = Object.assign(new Map<string, Tour>(), {
  register(namespace: string, id: string, tour: Tour): void {
    if (!(tour instanceof Tour)) throw new Error("Only a Tour can be registered as a tour.");
    Object.assign(tour, { namespace, id });
    if (tours.has(tour.key)) throw new Error(`The tour ${tour.key} is already registered.`);
    tours.set(tour.key, tour);
  },
});
