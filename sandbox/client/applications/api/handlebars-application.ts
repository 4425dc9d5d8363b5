import { loadTemplates, renderTemplate } from "../handlebars/templates.ts";
import type { Data } from "../world.ts";
import type { ApplicationV2 } from "./application.ts";
import type { FormConfiguration, RenderOptions } from "./options.ts";

export interface Part {
  template: string;
  id?: string;
  root?: boolean;
  classes?: string[];
  templates?: string[];
  scrollable?: string[];
  forms?: Record<string, FormConfiguration>;
}

interface PartState {
  focus?: string;
  scrollPositions?: [element: Element, top: number, left: number][];
}

function parsePart(name: string, part: Part, html: string): HTMLElement {
  const holder = document.createElement("div");
  holder.innerHTML = html;
  if (part.root) return holder;
  if (holder.children.length !== 1) {
    throw new Error(`Template part "${name}" must render a single HTML element, not ${holder.children.length}.`);
  }
  const root = holder.firstElementChild as HTMLElement;
  root.dataset.applicationPart = name;
  root.classList.add(...(part.classes ?? []));
  return root;
}

const within = (root: HTMLElement, selector: string) => (selector === "" ? root : root.querySelector(selector));

/** Renders an application from the templates in its `PARTS`. */
// eslint-disable-next-line @typescript-eslint/explicit-module-boundary-types -- The class that it makes is its type.
export function HandlebarsApplicationMixin(Base: typeof ApplicationV2) {
  return class HandlebarsApplication extends Base {
    static PARTS: Record<string, Part> = {};

    #descriptors: Record<string, Part> = {};
    #parts: Record<string, HTMLElement> = {};

    get parts(): Record<string, HTMLElement> {
      return this.#parts;
    }

    _configureRenderParts(_options: RenderOptions): Record<string, Part> {
      const declared = Object.entries((this.constructor as typeof HandlebarsApplication).PARTS);
      const copy = (part: Part) => ({ ...part, ...(part.templates && { templates: [...part.templates] }) });
      return Object.fromEntries(declared.map(([name, part]) => [name, copy(part)]));
    }

    override _configureRenderOptions(options: RenderOptions): void {
      super._configureRenderOptions(options);
      this.#descriptors = this._configureRenderParts(options);
      options.parts ??= Object.keys(this.#descriptors);
    }

    #descriptor(name: string): Part {
      const part = this.#descriptors[name];
      if (!part) throw new Error(`"${name}" is not a template part of ${this.constructor.name}.`);
      return part;
    }

    override async _preRender(context: Data, options: RenderOptions): Promise<void> {
      await super._preRender(context, options);
      const parts = (options.parts ?? []).map((name) => this.#descriptor(name));
      await loadTemplates(parts.flatMap((part) => [part.template, ...(part.templates ?? [])]));
    }

    /** Every part is given the same context object, so what one part adds, the next one sees. */
    async _preparePartContext(partId: string, context: Data, _options: RenderOptions): Promise<Data> {
      context.partId = `${this.id}-${partId}`;
      return context;
    }

    override async _renderHTML(context: Data, options: RenderOptions): Promise<Record<string, HTMLElement>> {
      const rendered: Record<string, HTMLElement> = {};
      for (const name of options.parts ?? []) {
        const part = this.#descriptor(name);
        const html = await renderTemplate(part.template, await this._preparePartContext(name, context, options));
        rendered[name] = parsePart(name, part, html);
        if (part.id) rendered[name].id = `${this.id}-${part.id}`;
      }
      return rendered;
    }

    /** A part left out of a render stays on screen, and a part new to one goes last. */
    override _replaceHTML(result: unknown, content: HTMLElement, options: RenderOptions): void {
      for (const [name, fresh] of Object.entries(result as Record<string, HTMLElement>)) {
        const { root } = this.#descriptor(name);
        const prior = root ? content : content.querySelector<HTMLElement>(`[data-application-part="${name}"]`);
        const state: PartState = {};
        if (prior) this._preSyncPartState(name, fresh, prior, state);
        if (root) content.replaceChildren(...fresh.childNodes);
        else if (prior) prior.replaceWith(fresh);
        else content.append(fresh);
        const placed = (this.#parts[name] = root ? content : fresh);
        if (prior) this._syncPartState(name, placed, prior, state);
        this._attachPartListeners(name, placed, options);
      }
    }

    /** Notes the scroll positions, and the focus if it has an id or a name. Typed text is not kept. */
    _preSyncPartState(partId: string, fresh: HTMLElement, prior: HTMLElement, state: PartState): void {
      const focused = prior.querySelector(":focus");
      const name = focused?.getAttribute("name");
      if (focused?.id) state.focus = `#${CSS.escape(focused.id)}`;
      else if (focused && name) state.focus = `${focused.tagName}[name="${CSS.escape(name)}"]`;
      const { scrollable = [], root } = this.#descriptor(partId);
      state.scrollPositions = [];
      for (const selector of scrollable) {
        const before = within(prior, selector);
        const after = root && selector === "" ? prior : within(fresh, selector);
        if (before && after) state.scrollPositions.push([after, before.scrollTop, before.scrollLeft]);
      }
    }

    _syncPartState(_partId: string, fresh: HTMLElement, _prior: HTMLElement, state: PartState): void {
      if (state.focus) fresh.querySelector<HTMLElement>(state.focus)?.focus();
      for (const [node, scrollTop, scrollLeft] of state.scrollPositions ?? []) {
        if (scrollTop || scrollLeft) Object.assign(node, { scrollTop, scrollLeft });
      }
    }

    _attachPartListeners(partId: string, root: HTMLElement, _options: RenderOptions): void {
      for (const [selector, config] of Object.entries(this.#descriptor(partId).forms ?? {})) {
        const form = root.matches(selector) ? root : root.querySelector(selector);
        form?.addEventListener("submit", (event) => this._onSubmitForm(config, event));
        form?.addEventListener("change", (event) => this._onChangeForm(config, event));
      }
    }

    override _tearDown(options: Data): void {
      super._tearDown(options);
      this.#parts = {};
    }
  };
}
