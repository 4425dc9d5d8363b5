import type { Data } from "../applications/world.ts";

interface Binding {
  key: string;
  modifiers?: string[];
}

interface Action {
  name: string;
  editable?: Binding[];
  uneditable?: Binding[];
  reservedModifiers?: string[];
  restricted?: boolean;
  repeat?: boolean;
  onDown?: (context: Data) => unknown;
  onUp?: (context: Data) => unknown;
}

const actions = new Map<string, Action>();
let built = false;

/** `game.keybindings`. Bindings keep their defaults: the sandbox has no editor for them. */
export const keybindings = {
  actions,

  register(namespace: string, name: string, action: Action): void {
    if (built) throw new Error(`The keybinding ${namespace}.${name} comes too late: register it during init.`);
    actions.set(`${namespace}.${name}`, action);
  },

  get(namespace: string, name: string): Binding[] {
    const action = actions.get(`${namespace}.${name}`);
    if (!action) throw new Error(`${namespace}.${name} is not a registered keybinding.`);
    return bindingsOf(action);
  },
};

const bindingsOf = ({ uneditable = [], editable = [] }: Action) => [...uneditable, ...editable];

/** A field, a button in a form such as a sheet, and whatever has `data-keyboard-focus` keep every key to themselves. */
function isTyping(): boolean {
  const focused = document.activeElement as HTMLElement | null;
  const claim = focused?.dataset.keyboardFocus;
  if (claim !== undefined) return claim !== "false";
  return Boolean(focused?.isContentEditable || focused?.matches("input, select, textarea, form button"));
}

function onKey(event: KeyboardEvent, isGM: boolean): void {
  if (isTyping()) return;
  const { code: key, shiftKey: isShift, altKey: isAlt, repeat } = event;
  const isControl = event.ctrlKey || event.metaKey;
  const held = [isShift && "Shift", isControl && "Control", isAlt && "Alt"].filter((name) => name !== false);
  const up = event.type === "keyup";
  for (const [id, action] of actions) {
    if ((action.restricted && !isGM) || (repeat && !action.repeat)) continue;
    const matches = ({ key: bound, modifiers = [] }: Binding) =>
      bound === key &&
      modifiers.every((name) => held.includes(name)) &&
      held.every((name) => modifiers.includes(name) || action.reservedModifiers?.includes(name));
    const context = { event, key, isShift, isControl, isAlt, modifiers: held, up, repeat, action: id };
    if (bindingsOf(action).some(matches) && action[up ? "onUp" : "onDown"]?.(context)) return event.preventDefault();
  }
}

export function buildKeybindings(isGM: () => boolean): void {
  built = true;
  for (const type of ["keydown", "keyup"] as const) addEventListener(type, (event) => onKey(event, isGM()));
}
