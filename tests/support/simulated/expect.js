// Vitest's `expect`, with Playwright's assertions on locators, which wait until they hold.
import { expect as plain } from "vitest";
import { isDisabled, Locator } from "./locator.js";
import { settle, until } from "./until.js";
import { isVisible } from "./elements.js";

const tidy = (text) => text.replaceAll("\u200b", "").replace(/\s+/g, " ").trim();
const fits = (text, wanted) => (wanted instanceof RegExp ? wanted.test(text) : text === wanted);
const equalsText = (text, wanted) => (wanted instanceof RegExp ? wanted.test(text) : tidy(text) === tidy(wanted));
const holdsText = (text, wanted) => (wanted instanceof RegExp ? wanted.test(text) : tidy(text).includes(tidy(wanted)));

/** Each assertion gives what it found, and whether that passes. */
const ofOne =
  (read, passes = Boolean) =>
  async (locator, ...wanted) => {
    const found = read(await locator.element(), await locator.page().selectorEngine(), ...wanted);
    return [found, passes(found, ...wanted)];
  };
const ofAll = (read, passes) => async (locator, wanted) => {
  const found = read(await locator.elements());
  return [found, passes(found, wanted)];
};
const texts = (elements) => elements.map(({ textContent }) => textContent);
const ofText = (one, several) => (locator, wanted) =>
  (Array.isArray(wanted) ? ofAll(texts, several) : ofOne(({ textContent }) => textContent, one))(locator, wanted);

function holdsInOrder(found, wanted) {
  return (
    found.reduce((next, text) => next + Number(next < wanted.length && holdsText(text, wanted[next])), 0) ===
    wanted.length
  );
}

async function shown(locator) {
  const found = (await locator.count()) > 0 && isVisible(await locator.element());
  return [found, found];
}

const ASSERTIONS = {
  toHaveCount: ofAll(
    ({ length }) => length,
    (found, wanted) => found === wanted,
  ),
  toContainText: ofText(holdsText, holdsInOrder),
  toHaveText: ofText(
    equalsText,
    (found, wanted) => found.length === wanted.length && found.every((text, at) => equalsText(text, wanted[at])),
  ),
  toHaveValue: ofOne(({ value }) => value, fits),
  toHaveClass: ofOne(({ className }) => className, fits),
  toHaveAttribute: ofOne(
    (element, _engine, name) => element.getAttribute(name),
    (found, _name, wanted = /(?:)/) => found !== null && fits(found, wanted),
  ),
  toHaveAccessibleName: ofOne((element, engine) => engine.getElementAccessibleName(element, false), equalsText),
  toHaveAccessibleDescription: ofOne(
    (element, engine) => engine.getElementAccessibleDescription(element, false),
    equalsText,
  ),
  toBeVisible: shown,
  toBeHidden: async (locator) => (await shown(locator)).map((each, at) => (at ? !each : each)),
  toBeDisabled: ofOne(isDisabled),
  toBeEnabled: ofOne((element) => !isDisabled(element)),
  toBeEditable: ofOne((element) => !isDisabled(element) && !element.readOnly),
  toBeChecked: ofOne(({ checked }) => checked),
  toBeEmpty: ofOne((element) => !(element.value ?? element.textContent.trim())),
};

function assertionsOn(locator, message = "", expected = true) {
  const entries = Object.entries(ASSERTIONS).map(([name, assert]) => [
    name,
    async (...wanted) => {
      const failure = new Error();
      await until(async () => {
        const [found, passes] = await assert(locator, ...wanted);
        if (passes !== expected) throw new Error(`found ${tidy(JSON.stringify(found).replaceAll("\\n", " "))}`);
      }).catch((error) => {
        failure.message = `${message} ${locator.selector} ${expected ? "" : "not "}${name}(${wanted}): ${error.message}`;
        throw failure;
      });
      await settle();
    },
  ]);
  return { ...Object.fromEntries(entries), not: expected && assertionsOn(locator, message, false) };
}

function poll(read, { message, timeout } = {}, negated = false) {
  const assertion =
    (name) =>
    async (...wanted) => {
      const failure = new Error();
      const check = async () => {
        const found = plain(await read(), message);
        (negated ? found.not : found)[name](...wanted);
      };
      await until(check, timeout).catch((error) => {
        throw Object.assign(error, { stack: failure.stack });
      });
      await settle();
    };
  return new Proxy(
    {},
    { get: (_, name) => (name === "not" ? poll(read, { message, timeout }, true) : assertion(name)) },
  );
}

export const expect = Object.assign(
  (subject, message) => (subject instanceof Locator ? assertionsOn(subject, message) : plain(subject, message)),
  plain,
  { poll },
);
