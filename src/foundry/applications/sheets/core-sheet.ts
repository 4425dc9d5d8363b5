import type { Context } from "../plain-window.ts";

export interface RenderOptions {
  isFirstRender?: boolean;
  force?: boolean;
  position?: { width: number; height: number | "auto" };
}

/** What Fracas uses of a Handlebars document sheet. Foundry's own types for it are too deep to extend twice. */
export declare class CoreSheet<Document> extends EventTarget {
  static DEFAULT_OPTIONS: object;
  static PARTS: object;
  static TABS: object;
  tabGroups: Record<string, string | null>;
  get id(): string;
  get window(): { content?: HTMLElement };
  get document(): Document;
  get element(): HTMLElement;
  get parts(): Record<string, HTMLElement>;
  get isEditable(): boolean;
  get title(): string;
  render(options?: RenderOptions): Promise<unknown>;
  changeTab(tab: string, group: string, options?: object): void;
  protected _configureRenderOptions(options: RenderOptions): void;
  protected _configureRenderParts(options: RenderOptions): Record<string, object>;
  protected _renderHTML(context: Context, options: RenderOptions): Promise<Record<string, HTMLElement>>;
  protected _preClose(options: { submit?: boolean }): Promise<void>;
  protected _prepareContext(options: RenderOptions): Promise<Context>;
  protected _replaceHTML(result: Record<string, HTMLElement>, content: HTMLElement, options: RenderOptions): void;
  protected _onFirstRender(context: Context, options: RenderOptions): Promise<void>;
  protected _onRender(context: Context, options: RenderOptions): Promise<void>;
  protected _onChangeForm(config: object, event: Event): void;
  protected _processFormData(event: Event | null, form: HTMLFormElement, data: { object: Context }): Context;
  /** Actor sheets only. */
  protected _canDragDrop(selector: string): boolean;
  protected _onDragStart(event: DragEvent): Promise<void>;
  protected _onDropItem(event: DragEvent, item: Item.Implementation): Promise<unknown>;
}

export function openSheet(document: { sheet: unknown } | undefined): void {
  void (document?.sheet as CoreSheet<unknown> | undefined)?.render({ force: true });
}
