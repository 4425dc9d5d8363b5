import { closest, label } from "../dom.ts";
import { ContextMenu, type ContextMenuEntry } from "../ux/context-menu.ts";
import { FormDataExtended } from "../ux/form-data-extended.ts";
import { type Data, generation, Hooks, ui } from "../world.ts";
import { buildFrame, fitPosition, openHeaderControls, type WindowParts } from "./frame.ts";
import { type ApplicationOptions, BASE_OPTIONS, type FormConfiguration, type HeaderControl } from "./options.ts";
import { mergeOptions, type Position, type RenderOptions } from "./options.ts";
import { describeTabs, showTab, type Tab, type TabsConfiguration } from "./tabs.ts";

export const instances = new Map<string, ApplicationV2>();

const STATES = { ERROR: -3, CLOSING: -2, CLOSED: -1, NONE: 0, RENDERING: 1, RENDERED: 2 } as const;
const GETTERS = ["state", "element", "form", "window", "id", "parts", "document", "title", "rendered"];
let lastId = 0;
let topLayer = 100;

/** Foundry's window: its options, render life cycle, actions, form and tabs. */
export class ApplicationV2 extends EventTarget {
  static DEFAULT_OPTIONS: Data = BASE_OPTIONS;
  static TABS: Record<string, TabsConfiguration> = {};
  static RENDER_STATES = STATES;

  static *inheritanceChain(): Generator<typeof ApplicationV2> {
    yield this;
    if (this !== ApplicationV2) yield* (Object.getPrototypeOf(this) as typeof ApplicationV2).inheritanceChain();
  }

  options: Readonly<ApplicationOptions>;
  position: Position;
  tabGroups: Record<string, string | null> = {};
  #state: number = STATES.NONE;
  #element: HTMLElement | null = null;
  #window: WindowParts = {};
  #queue: Promise<unknown> = Promise.resolve();

  constructor(options: Data = {}) {
    super();
    this.options = Object.freeze(this._initializeApplicationOptions(options));
    this.position = { ...this.options.position };
  }

  get id(): string {
    return this.options.id.replace("{id}", this.options.uniqueId);
  }
  get title(): string {
    return label(this.options.window.title);
  }
  /** Null until the first render and after closing, though Foundry's own types hide that too. */
  get element(): HTMLElement {
    return this.#element as HTMLElement;
  }
  get form(): HTMLFormElement | null {
    return [this.#element, this.#window.content].find((node) => node instanceof HTMLFormElement) ?? null;
  }
  get window(): WindowParts {
    return this.#window;
  }
  get state(): number {
    return this.#state;
  }
  get rendered(): boolean {
    return this.#state === STATES.RENDERED;
  }
  get hasFrame(): boolean {
    return this.options.window.frame;
  }
  get #class(): typeof ApplicationV2 {
    return this.constructor as typeof ApplicationV2;
  }

  _initializeApplicationOptions(options: Data): ApplicationOptions {
    const chain = [...(this.constructor as typeof ApplicationV2).inheritanceChain()].reverse();
    const layers = chain.filter((link) => Object.hasOwn(link, "DEFAULT_OPTIONS")).map((link) => link.DEFAULT_OPTIONS);
    const merged = [...layers, options].reduce(mergeOptions, {}) as ApplicationOptions;
    merged.uniqueId = String(++lastId);
    merged.classes = [...new Set([...(merged.window.frame ? ["application"] : []), ...merged.classes])];
    return merged;
  }

  /** Renders and closes take turns, so awaiting either from inside a render never returns. */
  #enqueue(job: () => Promise<void>): Promise<this> {
    const done = this.#queue.then(job);
    this.#queue = done.catch(() => undefined);
    return done.then(() => this);
  }

  render(options: boolean | RenderOptions = {}, rest: RenderOptions = {}): Promise<this> {
    const copy = typeof options === "boolean" ? { ...rest, force: options } : { ...options };
    return this.#enqueue(() => this.#render(copy));
  }

  async #render(options: RenderOptions): Promise<void> {
    const first = (options.isFirstRender = this.#state <= STATES.NONE);
    if ((first && !options.force) || !this.#mayRender(options)) return;
    this._configureRenderOptions(options);
    const context = await this._prepareContext(options);
    if (first) await this._preFirstRender(context, options);
    await this._preRender(context, options);
    this.#state = STATES.RENDERING;
    try {
      if (first) {
        this.#element = await this._renderFrame(options);
        this._attachFrameListeners();
      }
      this._replaceHTML(await this._renderHTML(context, options), this.#window.content ?? this.element, options);
    } catch (cause) {
      this._tearDown({});
      this.#state = STATES.ERROR;
      throw new Error(`Failed to render Application "${this.id}": ${(cause as Error).message}`, { cause });
    }
    if (first) {
      instances.set(this.id, this);
      this._insertElement(this.element);
    }
    if (this.hasFrame) this._updateFrame(options);
    this.#state = STATES.RENDERED;
    if (first) await this._onFirstRender(context, options);
    await this._onRender(context, options);
    this.#callHooks("render", this.element, context, options);
    this.dispatchEvent(new Event("render"));
    this.setPosition(options.position);
    if (options.force) {
      void this.maximize();
      this.bringToFront();
    }
    await this._postRender(context, options);
  }

  #mayRender(options: RenderOptions): boolean {
    const reserved = generation >= 14 ? [...GETTERS, "parent", "children"] : GETTERS;
    const shadowed = reserved.find((name) => Object.hasOwn(this, name));
    if (shadowed) throw new Error(`${this.#class.name} defines "${shadowed}", which is one of Foundry's getters.`);
    try {
      return this._canRender(options) !== false;
    } catch (error) {
      ui.notifications.warn((error as Error).message);
      return false;
    }
  }

  #callHooks(prefix: string, ...details: unknown[]): void {
    for (const link of this.#class.inheritanceChain()) Hooks.callAll(`${prefix}${link.name}`, this, ...details);
  }

  _configureRenderOptions(options: RenderOptions): void {
    if (options.isFirstRender && this.hasFrame) {
      options.window = { title: this.title, icon: this.options.window.icon, controls: true, ...options.window };
    }
    const { tab = {} } = options;
    Object.assign(this.tabGroups, typeof tab === "string" ? { [Object.keys(this.#class.TABS)[0] ?? ""]: tab } : tab);
  }

  async _prepareContext(_options: RenderOptions): Promise<Data> {
    const [group, ...others] = Object.keys(this.#class.TABS);
    return group && !others.length ? { tabs: this._prepareTabs(group) } : {};
  }

  _getTabsConfig(group: string): TabsConfiguration | null {
    return this.#class.TABS[group] ?? null;
  }

  _prepareTabs(group: string): Record<string, Tab> {
    const config = this._getTabsConfig(group) ?? { tabs: [] };
    return describeTabs(group, config, (this.tabGroups[group] ??= config.initial ?? null));
  }

  changeTab(tab: string, group: string, { force = false } = {}): void {
    if (!tab || !group) throw new Error("changeTab needs both a tab and its group.");
    if (this.tabGroups[group] === tab && !force) return;
    showTab(this.#window.content ?? this.element, tab, group);
    this.tabGroups[group] = tab;
    this.setPosition();
  }

  async _renderHTML(_context: Data, _options: RenderOptions): Promise<unknown> {
    throw new Error(`${this.#class.name} must implement _renderHTML, or use HandlebarsApplicationMixin.`);
  }

  _replaceHTML(_result: unknown, _content: HTMLElement, _options: RenderOptions): void {
    throw new Error(`${this.#class.name} must implement _replaceHTML, or use HandlebarsApplicationMixin.`);
  }

  async _renderFrame(_options: RenderOptions): Promise<HTMLElement> {
    const frame = document.createElement(this.options.tag);
    frame.id = this.id;
    frame.classList.add(...this.options.classes);
    if (this.hasFrame) this.#window = buildFrame(this, frame);
    return frame;
  }

  /** The title changes only when the render options carry one, as they do on a first render. */
  _updateFrame({ window: changes = {} }: RenderOptions): void {
    const { title, icon, controls } = this.#window;
    if (title && changes.title !== undefined) title.textContent = changes.title;
    if (icon && changes.icon !== undefined) icon.className = `window-icon ${changes.icon || "hidden"}`;
    if (controls && changes.controls) controls.hidden = ![...this._headerControlButtons()].length;
  }

  _getHeaderControls(): HeaderControl[] {
    return [...this.options.window.controls];
  }

  *_headerControlButtons(): Generator<HeaderControl> {
    const controls = this._getHeaderControls();
    this.#callHooks("getHeaderControls", controls);
    yield* controls.filter(({ visible = true }) => (typeof visible === "function" ? visible.call(this) : visible));
  }

  /** An element with the same id is replaced, so a fixed id allows one instance. */
  _insertElement(element: HTMLElement): void {
    const existing = document.getElementById(element.id);
    if (existing) existing.replaceWith(element);
    else document.body.append(element);
  }

  close(options: Data = {}): Promise<this> {
    return this.#enqueue(async () => {
      if (!this.#element) return;
      await this._preClose(options);
      this._tearDown(options);
      this.#state = STATES.CLOSED;
      this._onClose(options);
      this.#callHooks("close");
      this.dispatchEvent(new Event("close"));
    });
  }

  _tearDown(_options: Data): void {
    this.#state = STATES.CLOSING;
    this.#element?.remove();
    this.#element = null;
    this.#window = {};
    if (instances.get(this.id) === this) instances.delete(this.id);
  }

  setPosition(position: Position = {}): Position | undefined {
    if (!this.options.window.positioned) return undefined;
    if (!this.#element) throw new Error(`${this.#class.name} cannot be positioned before it is rendered.`);
    Object.assign(this.position, fitPosition(this.#element, { ...this.position, ...position }));
    Object.assign(this.#element.style, { left: `${this.position.left}px`, top: `${this.position.top}px` });
    return this.position;
  }

  get minimized(): boolean {
    return this.#element?.classList.contains("minimized") ?? false;
  }

  /** Folds a window down to its header. */
  async minimize(): Promise<void> {
    if (this.rendered && this.options.window.minimizable) this.element.classList.add("minimized");
  }

  async maximize(): Promise<void> {
    this.#element?.classList.remove("minimized");
  }

  bringToFront(): void {
    if (!this.hasFrame || this.position.zIndex === topLayer) return;
    this.element.style.zIndex = String((this.position.zIndex = ++topLayer));
  }

  _attachFrameListeners(): void {
    const onClick = (event: MouseEvent) => {
      const target = closest(event, "[data-action]");
      if (target) this._dispatchAction(event, target);
    };
    this.element.addEventListener("click", onClick);
    this.element.addEventListener("auxclick", onClick);
    this.element.addEventListener("pointerdown", () => this.bringToFront(), { capture: true });
    this.form?.addEventListener("submit", (event) => this._onSubmitForm(this.options.form, event));
    this.form?.addEventListener("change", (event) => this._onChangeForm(this.options.form, event));
  }

  /** The sandbox's own. Foundry keeps `close`, `tab` and `toggleControls` for itself, whatever `actions` says. */
  _dispatchAction(event: MouseEvent, target: HTMLElement): void {
    const name = target.dataset.action ?? "";
    if (name === "tab") return this._onClickTab(event);
    if (name === "close") return void (event.button === 0 && this.close());
    if (name === "toggleControls") return openHeaderControls(this, target);
    const action = this.options.actions[name];
    if (!action) return void this._onClickAction(event, target);
    const { handler, buttons } = typeof action === "function" ? { handler: action, buttons: [0] } : action;
    if (buttons.includes(event.button)) handler.call(this, event, target);
  }

  _onClickTab(event: MouseEvent): void {
    const { tab, group } = closest(event, "[data-tab]")?.dataset ?? {};
    if (event.button === 0) this.changeTab(tab ?? "", group ?? "");
  }

  async _onSubmitForm(config: FormConfiguration, event: Event): Promise<void> {
    event.preventDefault();
    const form = event.currentTarget as HTMLFormElement;
    try {
      await config.handler?.call(this, event, form, new FormDataExtended(form));
    } catch (error) {
      return void ui.notifications.error(error as Error);
    }
    if (config.closeOnSubmit) await this.close({ submitted: true });
  }

  _onChangeForm(config: FormConfiguration, event: Event): void {
    if (config.submitOnChange) void this._onSubmitForm(config, event);
  }

  async submit(options: Data = {}): Promise<void> {
    const { form, options: settings } = this;
    if (!form || !settings.form.handler) throw new Error(`${this.#class.name} has no form with a handler to submit.`);
    await settings.form.handler.call(this, new SubmitEvent("submit"), form, new FormDataExtended(form), options);
  }

  _createContextMenu(entries: () => ContextMenuEntry[], selector: string, { hookName = "" } = {}): ContextMenu {
    const items = entries.call(this);
    if (hookName) Hooks.callAll(hookName, this, items);
    return new ContextMenu(this.element, selector, items, { jQuery: false });
  }

  _canRender(_options: RenderOptions): boolean | void {}
  _onClickAction(_event: MouseEvent, _target: HTMLElement): void | Promise<void> {}
  async _preFirstRender(_context: Data, _options: RenderOptions): Promise<void> {}
  async _preRender(_context: Data, _options: RenderOptions): Promise<void> {}
  async _onFirstRender(_context: Data, _options: RenderOptions): Promise<void> {}
  async _onRender(_context: Data, _options: RenderOptions): Promise<void> {}
  async _postRender(_context: Data, _options: RenderOptions): Promise<void> {}
  async _preClose(_options: Data): Promise<void> {}
  _onClose(_options: Data): void {}
}
