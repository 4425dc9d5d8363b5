export type Context = Record<string, unknown>;
export type Parts = Record<string, { template: string; templates?: string[]; scrollable?: string[] }>;

/** What Fracas uses of a Foundry application drawn from templates. Foundry's own generic types are slow to check. */
export declare class PlainWindow {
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

/** The text in a window's named control. */
export function typedIn(root: HTMLElement, name: string): string {
  return root.querySelector<HTMLInputElement>(`[name="${name}"]`)?.value.trim() ?? "";
}

/** A whole number within its limits, or null. */
export function wholeNumber(text: string, least: number, most: number): number | null {
  const value = text === "" ? NaN : Number(text);
  return Number.isInteger(value) && value >= least && value <= most ? value : null;
}

/** Says what is wrong in the window's alert, and marks and focuses the control at fault. Blank text clears it. */
export function showProblem(root: HTMLElement, text: string, name = ""): void {
  for (const alert of root.querySelectorAll('[role="alert"]')) alert.textContent = text;
  for (const control of root.querySelectorAll<HTMLElement>("[name]")) {
    const atFault = control.getAttribute("name") === name;
    control.setAttribute("aria-invalid", String(atFault));
    if (atFault) control.focus();
  }
}
