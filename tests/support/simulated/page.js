// The part of Playwright's browser, context and page that `Table` and the gestures use.
import { EventEmitter } from "node:events";
import { createRequire } from "node:module";
import { pathToFileURL } from "node:url";
import { Storage } from "happy-dom";
import { pressKey } from "./input.js";
import { Locator } from "./locator.js";
import { Realm } from "./realm.js";
import { until } from "./until.js";
import { openWindow } from "./window.js";

const IVYA = pathToFileURL(createRequire(import.meta.url).resolve("ivya"));

/** What crosses between a test and a page is copied, as it is for a real one. */
function copied(value, seen = new Map()) {
  if (typeof value === "function") return undefined;
  if (typeof value !== "object" || !value || value instanceof Error || value instanceof RegExp) return value;
  if (seen.has(value)) return seen.get(value);
  const copy = Array.isArray(value) ? [] : {};
  seen.set(value, copy);
  for (const [key, inner] of Object.entries(value)) copy[key] = copied(inner, seen);
  return copy;
}

const openPages = new Set();

// A rejection does not say which page it came from, so it is laid to the first that is open, and fails that test.
process.on("unhandledRejection", (error) => {
  const [page] = openPages;
  if (page) page.emit("pageerror", error);
  else throw error;
});

class Page extends EventEmitter {
  #context;
  #scripts = [];
  #sessionStorage = new Storage();
  #viewport = {};
  #tab;
  keyboard = { press: async (key) => pressKey(this.window.document.activeElement, key) };

  constructor(context) {
    super();
    this.#context = context;
    openPages.add(this);
    for (const name of Locator.FINDERS) this[name] = (...values) => new Locator(this, "")[name](...values);
  }

  get window() {
    return this.#tab.window;
  }

  async addInitScript(script) {
    this.#scripts.push(script);
  }

  viewportSize() {
    return this.#viewport;
  }

  async setViewportSize(viewport) {
    this.#viewport = viewport;
  }

  async goto(url) {
    this.#unload();
    const tab = openWindow(url, {
      viewport: this.#viewport,
      storage: { localStorage: this.#context.localStorage, sessionStorage: this.#sessionStorage },
      report: (parts) => this.emit("pageerror", parts.map((part) => part?.stack ?? part).join(" ")),
      reload: () => setImmediate(() => this.#tab === tab && !this.isClosed() && this.reload()),
    });
    const { window } = tab;
    const realm = new Realm(window);
    this.#tab = Object.assign(tab, { realm, url });
    tab.gone = new Promise((resolve) => (tab.leave = resolve));
    Object.assign(window, this.#context.functions);
    for (const script of [...this.#context.scripts, ...this.#scripts]) realm.run(script);
    window.document.write(await (await window.fetch(url)).text());
    // No stylesheet is fetched, so each is loaded as soon as it is added.
    new window.MutationObserver((records) => {
      for (const { addedNodes } of records) for (const node of addedNodes) node.onload?.();
    }).observe(window.document.head, { childList: true });
    for (const { src, textContent } of window.document.querySelectorAll("script"))
      if (src) realm.import(src).catch((error) => this.emit("pageerror", error));
      else realm.run(textContent);
  }

  reload() {
    return this.goto(this.#tab.url);
  }

  async close() {
    openPages.delete(this);
    this.#unload();
  }

  isClosed() {
    return !openPages.has(this);
  }

  async evaluate(work, argument) {
    await new Promise(setImmediate);
    return this.#call(work, [copied(argument)]);
  }

  /** For a locator: the function is given an element, or a list of them, ahead of its argument. */
  evaluateOn(subject, work, argument) {
    return this.#call(work, [subject, copied(argument)]);
  }

  async #call(work, values) {
    const { realm, gone } = this.#tab;
    const value = realm.evaluate(`${work}`);
    const result = typeof value === "function" ? value(...values) : value;
    const left = gone.then(() => Promise.reject(new Error("The page was closed or reloaded.")));
    return copied(await Promise.race([result, left]));
  }

  async waitForFunction(work, argument, { timeout } = {}) {
    const value = await until(async () => {
      const result = this.#tab.realm.evaluate(`${work}`)(argument);
      if (!result) throw new Error(`This never held: ${work}`);
      return result;
    }, timeout);
    return { jsonValue: async () => value };
  }

  /** Playwright's own way of finding and naming elements, loaded into this page. */
  selectorEngine() {
    const { realm } = this.#tab;
    const load = async () => {
      const { Ivya } = await realm.import(IVYA.href);
      return {
        ...(await realm.import(new URL("publicUtils.js", IVYA).href)),
        ivya: Ivya.create({ browser: "chromium" }),
      };
    };
    return (this.#tab.engine ??= load());
  }

  #unload() {
    if (!this.#tab || this.window.closed) return;
    for (const type of ["beforeunload", "pagehide"]) this.window.dispatchEvent(new this.window.Event(type));
    this.#tab.leave();
    void this.#tab.close();
  }
}

class Context {
  #pages = [];
  localStorage = new Storage();
  functions = {};
  scripts = [];

  async exposeFunction(name, work) {
    this.functions[name] = async (...values) => {
      await new Promise(setImmediate);
      return work(...values);
    };
  }

  async addInitScript(script) {
    this.scripts.push(script);
  }

  pages() {
    return this.#pages;
  }

  async newPage() {
    this.#pages.push(new Page(this));
    return this.#pages.at(-1);
  }

  async close() {
    await Promise.all(this.#pages.map((page) => page.close()));
  }
}

export const browser = { newContext: async () => new Context() };
