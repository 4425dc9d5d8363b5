import { ApplicationV2 } from "../../applications/api/application.ts";
import { DialogV2 } from "../../applications/api/dialog.ts";
import { button, element, icon, label } from "../../applications/dom.ts";
import { tours } from "../../applications/nue/tour.ts";
import type { FormDataExtended } from "../../applications/ux/form-data-extended.ts";
import { type Data, type FieldView, game, type MenuView, type SettingView } from "../../applications/world.ts";
import { keybindings } from "../keybindings.ts";
import { currentTheme, setTheme } from "../theme.ts";

const DICE = ["d4", "d6", "d8", "d10", "d12", "d20", "d100"];

const mayConfigure = () => game.user.can("SETTINGS_MODIFY");
const fieldOf = ({ type }: SettingView) => (typeof type === "object" && type ? (type as Partial<FieldView>) : {});

function formGroup(name: string, control: HTMLElement, hint?: string): HTMLElement {
  const caption = control.id ? element("label", { for: control.id }, name) : element("span", {}, name);
  const fields = element("div", { class: "form-fields" }, control);
  return element("div", { class: "form-group" }, caption, fields, hint && element("p", { class: "hint" }, hint));
}

function select(name: string, choices: [string, string][], current: unknown): HTMLSelectElement {
  const options = choices.map(([value, text]) =>
    element("option", { value, selected: value === String(current) }, label(text)),
  );
  return element("select", { name, id: `settings-config-${name}` }, ...options);
}

function settingControl(name: string, setting: SettingView): HTMLElement {
  const value = game.settings.get(setting.namespace, setting.key);
  const field = fieldOf(setting);
  const offered = setting.choices ?? field.choices;
  const choices = (typeof offered === "function" ? offered() : offered) as
    Record<string, string> | string[] | undefined;
  if (choices) {
    const list = select(
      name,
      Array.isArray(choices) ? choices.map((choice) => [String(choice), String(choice)]) : Object.entries(choices),
      value,
    );
    if (typeof value === "number") list.dataset.dtype = "Number";
    return list;
  }
  const common = { name, id: `settings-config-${name}` };
  if (typeof value === "boolean") return element("input", { ...common, type: "checkbox", checked: value });
  if (typeof value === "string") return element("input", { ...common, type: "text", value });
  if (typeof value !== "number" && value !== null)
    throw new Error(`The setting ${name} has config: true but no type that a form can show.`);
  const { min, max, step = "any" } = setting.range ?? field;
  return element("input", { ...common, type: "number", value, min, max, step });
}

function settingRow([name, setting]: [string, SettingView]): HTMLElement {
  const field = fieldOf(setting);
  return formGroup(
    label(setting.name ?? field.label ?? name),
    settingControl(name, setting),
    label(setting.hint ?? field.hint ?? ""),
  );
}

function menuRow([key, menu]: [string, MenuView]): HTMLElement {
  const onclick = () => new menu.type().render({ force: true });
  const open = button({ "data-key": key, onclick }, menu.icon && icon(menu.icon), label(menu.label ?? key));
  return formGroup(label(menu.name ?? ""), open, label(menu.hint ?? ""));
}

function section(title: string, rows: HTMLElement[]): HTMLElement | null {
  return rows.length ? element("fieldset", {}, element("legend", {}, title), ...rows) : null;
}

async function save(_event: Event, _form: HTMLFormElement, { object: values }: FormDataExtended): Promise<void> {
  setTheme(String(values.theme));
  await game.settings.set("core", "diceConfiguration", Object.fromEntries(DICE.map((die) => [die, values[die]])));
  let reload = false;
  for (const [name, { namespace, key, requiresReload = false }] of game.settings.settings) {
    if (!(name in values) || values[name] === game.settings.get(namespace, key)) continue;
    await game.settings.set(namespace, key, values[name]);
    reload ||= requiresReload;
  }
  const question = { window: { title: "Reload" }, content: "<p>A changed setting needs a reload. Reload now?</p>" };
  if (reload) void DialogV2.confirm(question).then((yes) => yes && location.reload());
}

/** As in Foundry, menus come before settings, and nothing is stored until the form is saved. */
export class SettingsConfig extends ApplicationV2 {
  static override DEFAULT_OPTIONS: Data = {
    id: "settings-config",
    tag: "form",
    window: { title: "Settings", icon: "fa-solid fa-gear", resizable: true },
    position: { width: 620, height: 640 },
    form: { handler: save, closeOnSubmit: true },
  };

  override async _renderHTML(): Promise<HTMLElement[]> {
    const menus = [...game.settings.menus].filter(([, menu]) => !menu.restricted || mayConfigure());
    const settings = [...game.settings.settings].filter(
      ([, { config, scope }]) => config && (scope !== "world" || mayConfigure()),
    );
    const dice = game.settings.get("core", "diceConfiguration") as Data;
    const methods: [string, string][] = [
      ["", "Digital"],
      ["manual", "Entered by hand"],
    ];
    const keys = [...keybindings.actions]
      .filter(([id]) => !id.startsWith("core."))
      .map(([, { name, editable = [] }]) => {
        const bound = editable.map(({ key, modifiers = [] }) =>
          [...modifiers, key.replace(/^(Key|Digit)/, "")].join("+"),
        );
        return formGroup(label(name), element("kbd", {}, bound.join(", ") || "Unbound"));
      });
    const body = element(
      "div",
      { class: "scrollable standard-form" },
      section(game.system.title, [...menus.map(menuRow), ...settings.map(settingRow)]),
      section("Tours", this.#tourRows()),
      section("Keys", keys),
      section("Appearance", [
        formGroup(
          "Theme",
          select(
            "theme",
            [
              ["light", "Light"],
              ["dark", "Dark"],
            ],
            currentTheme(),
          ),
        ),
      ]),
      section(
        "Dice",
        DICE.map((die) => formGroup(die, select(die, methods, dice[die] ?? ""))),
      ),
    );
    return [body, element("div", { class: "form-footer" }, element("button", { type: "submit" }, "Save changes"))];
  }

  #tourRows(): HTMLElement[] {
    return [...tours.values()]
      .filter(({ config }) => config.display && (!config.restricted || game.user.isGM))
      .map((tour) => {
        const onclick = () => this.close().then(() => tour.start());
        return formGroup(
          tour.title,
          button({ "data-tour": tour.key, disabled: !tour.canStart, onclick }, "Start tour"),
          tour.description,
        );
      });
  }

  override _replaceHTML(parts: unknown, content: HTMLElement): void {
    content.replaceChildren(...(parts as HTMLElement[]));
  }
}
