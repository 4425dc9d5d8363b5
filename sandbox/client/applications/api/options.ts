import type { FormDataExtended } from "../ux/form-data-extended.ts";
import type { Data } from "../world.ts";

export interface Position {
  top?: number;
  left?: number;
  width?: number | "auto";
  height?: number | "auto";
  zIndex?: number;
}

export interface HeaderControl {
  icon: string;
  label: string;
  action: string;
  visible?: boolean | (() => boolean);
  onClick?: (event: Event) => unknown;
}

export interface FormConfiguration {
  handler?: (event: Event, form: HTMLFormElement, formData: FormDataExtended, options?: Data) => unknown;
  submitOnChange?: boolean;
  closeOnSubmit?: boolean;
}

export type ActionHandler = (event: MouseEvent, target: HTMLElement) => unknown;

export interface ApplicationOptions extends Data {
  id: string;
  uniqueId: string;
  classes: string[];
  tag: string;
  window: {
    frame: boolean;
    positioned: boolean;
    title: string;
    icon: string | false;
    controls: HeaderControl[];
    minimizable: boolean;
    resizable: boolean;
    contentTag: string;
    contentClasses: string[];
  };
  actions: Record<string, ActionHandler | { handler: ActionHandler; buttons: number[] } | undefined>;
  form: FormConfiguration;
  position: Position;
}

export interface RenderOptions extends Data {
  force?: boolean;
  isFirstRender?: boolean;
  position?: Position;
  window?: { title?: string; icon?: string | false; controls?: boolean };
  parts?: string[];
  tab?: string | Record<string, string>;
}

export const BASE_OPTIONS: Data = {
  id: "app-{id}",
  classes: [],
  tag: "div",
  window: {
    frame: true,
    positioned: true,
    title: "",
    icon: "",
    controls: [],
    minimizable: true,
    resizable: false,
    contentTag: "section",
    contentClasses: [],
  },
  actions: {},
  form: { handler: undefined, submitOnChange: false, closeOnSubmit: false },
  position: { width: "auto", height: "auto" },
};

function isPlain(value: unknown): value is Data {
  return typeof value === "object" && value !== null && Object.getPrototypeOf(value) === Object.prototype;
}

/** Objects merge and arrays concatenate. Neither argument is changed. */
export function mergeOptions(base: Data, extra: Data): Data {
  const merged = { ...base };
  for (const [key, value] of Object.entries(extra)) {
    const prior = merged[key];
    if (Array.isArray(value)) merged[key] = [...(Array.isArray(prior) ? prior : []), ...value];
    else if (isPlain(value)) merged[key] = mergeOptions(isPlain(prior) ? prior : {}, value);
    else merged[key] = value;
  }
  return merged;
}
