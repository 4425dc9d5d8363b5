// Playwright's locators, less what needs layout. As there, an action waits for one element that can take it.
import * as selectors from "ivya";
import * as input from "./input.js";
import { until } from "./until.js";
import { isVisible } from "./elements.js";

const textPattern = (text) => (text instanceof RegExp ? `${text}` : `${JSON.stringify(text)}i`);
export const isDisabled = (element) => Boolean(element.closest("[disabled], [aria-disabled=true]"));

export class Locator {
  static FINDERS = ["locator", "getByRole", "getByLabel", "getByText", "getByAltText"];
  #page;

  constructor(page, selector) {
    this.#page = page;
    this.selector = selector;
  }

  #then(...parts) {
    return new Locator(this.#page, [this.selector, ...parts].filter(Boolean).join(" >> "));
  }

  page() {
    return this.#page;
  }

  locator(selector, filters = {}) {
    return this.#then(selector).filter(filters);
  }

  getByRole(role, options) {
    return this.#then(selectors.getByRoleSelector(role, options));
  }

  getByLabel(text, options) {
    return this.#then(selectors.getByLabelSelector(text, options));
  }

  getByText(text, options) {
    return this.#then(selectors.getByTextSelector(text, options));
  }

  getByAltText(text, options) {
    return this.#then(selectors.getByAltTextSelector(text, options));
  }

  filter({ has, hasNot, hasText, hasNotText, visible }) {
    return this.#then(
      hasText && `internal:has-text=${textPattern(hasText)}`,
      hasNotText && `internal:has-not-text=${textPattern(hasNotText)}`,
      has && `internal:has=${JSON.stringify(has.selector)}`,
      hasNot && `internal:has-not=${JSON.stringify(hasNot.selector)}`,
      visible !== undefined && `visible=${visible}`,
    );
  }

  nth(index) {
    return this.#then(`nth=${index}`);
  }

  first() {
    return this.nth(0);
  }

  last() {
    return this.nth(-1);
  }

  /** The elements that match now. */
  async elements() {
    await new Promise(setImmediate);
    const { ivya } = await this.#page.selectorEngine();
    return ivya.querySelectorAll(ivya.parseSelector(this.selector), this.#page.window.document);
  }

  /** The one element that matches now. */
  async element() {
    const found = await this.elements();
    if (found.length !== 1) throw new Error(`${found.length} elements match ${this.selector}`);
    return found[0];
  }

  #withElement(work) {
    return until(() => this.element()).then(work);
  }

  async #act(work) {
    const usable = async () => {
      const element = await this.element();
      if (!isVisible(element) || isDisabled(element)) throw new Error(`${this.selector} is hidden or disabled.`);
      return element;
    };
    work(await until(usable));
    await new Promise(setImmediate);
  }

  count = async () => (await this.elements()).length;
  all = async () => (await this.elements()).map((_, index) => this.nth(index));
  allTextContents = async () => (await this.elements()).map(({ textContent }) => textContent);
  isVisible = async () => (await this.elements()).some(isVisible);
  waitFor = () => this.#act(() => {});
  getAttribute = (name) => this.#withElement((element) => element.getAttribute(name));
  textContent = () => this.#withElement((element) => element.textContent);
  innerHTML = () => this.#withElement((element) => element.innerHTML);
  inputValue = () => this.#withElement((element) => element.value);
  evaluate = (work, argument) => this.#withElement((element) => this.#page.evaluateOn(element, work, argument));
  evaluateAll = async (work, argument) => this.#page.evaluateOn(await this.elements(), work, argument);
  focus = () => this.#withElement(input.focus);
  blur = () => this.#withElement(input.blur);
  click = (options) => this.#act((element) => input.click(element, options));
  dblclick = () => this.#act(input.doubleClick);
  fill = (text) => this.#act((element) => input.fill(element, text));
  setChecked = (checked) => this.#act((element) => element.checked === checked || input.click(element));
  check = () => this.setChecked(true);
  uncheck = () => this.setChecked(false);

  press(keys) {
    return this.#withElement((element) => {
      input.focus(element);
      input.pressKey(element.ownerDocument.activeElement, keys);
    });
  }

  /** Takes a value or a label, or `{ label }`. */
  async selectOption(wanted) {
    const matches = ({ value, textContent }) =>
      value === wanted || textContent.replace(/\s+/g, " ").trim() === (wanted.label ?? wanted);
    const find = async () => {
      const select = await this.element();
      const option = [...select.options].find(matches);
      if (!option || isDisabled(select)) throw new Error(`${this.selector} does not offer ${JSON.stringify(wanted)}.`);
      return [select, option];
    };
    input.choose(...(await until(find)));
  }
}
