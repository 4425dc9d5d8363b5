export type Context = Record<string, unknown>;
export type Parts = Record<string, { template: string; templates?: string[]; scrollable?: string[] }>;

/** What Fracas uses of a Foundry application drawn from templates. Foundry's own generic types are slow to check. */
export declare class PlainWindow extends EventTarget {
  static DEFAULT_OPTIONS: object;
  static PARTS: Parts;
  get element(): HTMLElement;
  get rendered(): boolean;
  render(options?: { force?: boolean; parts?: string[] }): Promise<this>;
  close(): Promise<this>;
  bringToFront(): void;
  protected _preparePartContext(partId: string, context: Context, options: object): Promise<Context>;
  protected _onFirstRender(context: Context, options: object): Promise<void>;
  protected _onRender(context: Context, options: object): Promise<void>;
  protected _onClose(options: object): void;
}

const { ApplicationV2, HandlebarsApplicationMixin } = foundry.applications.api;

/** The base of every window that is not a document's sheet. */
export const BaseWindow = HandlebarsApplicationMixin(ApplicationV2) as unknown as typeof PlainWindow;
