import { type Data, deepClone, deepEqual } from "../../common/objects.ts";
import type { Change, SettingWrite } from "../../common/protocol.ts";
import { DataField } from "../data/data-field.ts";
import { DataModel } from "../data/data-model.ts";
import { game, Hooks, type MenuView, type SettingView } from "../environment.ts";
import { request } from "./connection.ts";

function isModel(type: unknown): type is typeof DataModel {
  return typeof type === "function" && type.prototype instanceof DataModel;
}

function cast({ type }: SettingView, value: unknown): unknown {
  if (type instanceof DataField) return type.initialize(type.clean(value));
  if (value === null || value === undefined) return value;
  if (isModel(type)) return type.fromSource(value as Data);
  const primitive = [String, Number, Boolean].find((candidate) => candidate === type);
  return primitive ? primitive(value) : deepClone(value);
}

function clean({ type, id }: SettingView, value: unknown): unknown {
  const cleaned = type instanceof DataField ? type.clean(value) : isModel(type) ? new type(value as Data) : value;
  const failure = type instanceof DataField && type.validate(cleaned);
  if (failure) throw failure;
  if (cleaned === undefined) throw new Error(`The setting "${id}" cannot be set to undefined.`);
  return JSON.parse(JSON.stringify(cleaned));
}

export class ClientSettings {
  readonly settings = new Map<string, SettingView>();
  readonly menus = new Map<string, MenuView>();
  readonly #world: Data;

  constructor(world: Data) {
    this.#world = world;
  }

  register(namespace: string, key: string, setting: Partial<SettingView>): void {
    if (!namespace || !key) throw new Error("A setting needs both a namespace and a key.");
    if (setting.scope === "user") throw new Error("The sandbox has no settings of user scope.");
    const id = `${namespace}.${key}`;
    const initial = setting.type instanceof DataField ? setting.type.getInitialValue() : null;
    const scope = setting.scope ?? "client";
    this.settings.set(id, { ...setting, default: setting.default ?? initial, scope, id, namespace, key });
  }

  registerMenu(namespace: string, key: string, menu: MenuView): void {
    if (typeof menu.type !== "function") throw new Error("A settings menu needs an application class as its type.");
    this.menus.set(`${namespace}.${key}`, { ...menu, namespace, key: `${namespace}.${key}` });
  }

  get(namespace: string, key: string): unknown {
    const setting = this.#registered(namespace, key);
    const stored = this.#stored(setting);
    return cast(setting, stored === undefined ? setting.default : stored);
  }

  async set(namespace: string, key: string, value: unknown, options: Data = {}): Promise<unknown> {
    const setting = this.#registered(namespace, key);
    const cleaned = clean(setting, value);
    if (setting.scope === "world" && !game.ready)
      throw new Error("A world setting cannot be set before the game is ready.");
    if (deepEqual(cleaned, this.#stored(setting))) return this.get(namespace, key);
    if (setting.scope === "world") await request({ type: "setting", key: setting.id, value: cleaned, options });
    else {
      localStorage.setItem(this.#storageKey(setting), JSON.stringify(cleaned));
      setting.onChange?.(this.get(namespace, key), options, game.userId);
      Hooks.callAll("clientSettingChanged", setting.id, this.get(namespace, key), options);
    }
    return this.get(namespace, key);
  }

  /** A world setting is a document, so its first write is a creation and not an update. */
  receive({ key, value, options, userId }: Change & SettingWrite): void {
    const isNew = !(key in this.#world);
    this.#world[key] = value;
    const setting = this.settings.get(key);
    const document = { key, value: setting ? cast(setting, value) : value };
    try {
      setting?.onChange?.(document.value, options, userId);
    } catch (error) {
      Hooks.onError("Setting#onChange", error, { msg: `Error thrown by the onChange of "${key}".` });
    }
    if (isNew) Hooks.callAll("createSetting", document, options, userId);
    else Hooks.callAll("updateSetting", document, { value: JSON.stringify(value) }, options, userId);
  }

  #registered(namespace: string, key: string): SettingView {
    const setting = this.settings.get(`${namespace}.${key}`);
    if (!setting) throw new Error(`"${namespace}.${key}" is not a registered game setting.`);
    return setting;
  }

  /** Several seats may share one browser here, so each user has their own client settings. */
  #storageKey({ id }: SettingView): string {
    return `${game.userId}.${id}`;
  }

  #stored(setting: SettingView): unknown {
    if (setting.scope === "world") return this.#world[setting.id];
    const text = localStorage.getItem(this.#storageKey(setting));
    return text === null ? undefined : JSON.parse(text);
  }
}
