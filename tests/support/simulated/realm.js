// Runs a page's scripts with a window of its own as their globals. Each script is compiled once for all pages, and
// shares this process's built-ins, so that the JavaScript engine stays warm from one test to the next.
import { readFile } from "node:fs/promises";
import { compileFunction } from "node:vm";
import { moduleRunnerTransform } from "rolldown/experimental";

// Looking a name up on the window is slow, and these are the same in every page.
const BUILT_INS =
  "Array, Boolean, Error, Infinity, JSON, Map, Math, Number, Object, Promise, Reflect, Set, String, Symbol, WeakMap, undefined";
const sharedBuiltIns = BUILT_INS.split(", ").map((name) => globalThis[name]);
const MODULE_PARAMETERS = ["exports", "import_meta", "import", "dynamic_import", "exportAll", "exportName"];

const scripts = new Map();
const modules = new Map();

function compile(expression, filename) {
  const inWindow = compileFunction(`with (this) return (${BUILT_INS}) => (${expression}\n)`, [], { filename });
  return (window) => inWindow.call(window)(...sharedBuiltIns);
}

async function compileModule(source, url) {
  const { code } = await moduleRunnerTransform("module.js", source);
  const parameters = MODULE_PARAMETERS.map((name) => `__vite_ssr_${name}__`);
  return compile(`async function (${parameters}) { "use strict"; ${code}\n}`, new URL(url).pathname);
}

function remembered(store, source, make) {
  if (!store.has(source)) store.set(source, make());
  return store.get(source);
}

export class Realm {
  #window;
  #exports = new Map();

  constructor(window) {
    this.#window = window;
  }

  /** The value of an expression, given as text. */
  evaluate(expression) {
    return remembered(scripts, expression, () => compile(expression, "evaluated"))(this.#window);
  }

  /** Runs statements, or calls a function with no arguments. */
  run(script) {
    const expression = () => (typeof script === "function" ? `${script}` : `function () { ${script}\n}`);
    return remembered(scripts, script, () => compile(expression(), "script"))(this.#window)();
  }

  /** A module's exports. One that `importers` are still waiting for is given as far as it has got. */
  async import(url, importers = []) {
    if (!this.#exports.has(url)) {
      const exports = Object.create(null);
      this.#exports.set(url, { exports, loaded: this.#load(url, exports, [...importers, url]) });
    }
    const { exports, loaded } = this.#exports.get(url);
    if (!importers.includes(url)) await loaded;
    return exports;
  }

  async #load(url, exports, importers) {
    const source = await this.#read(url);
    const inWindow = await remembered(modules, source, () => compileModule(source, url));
    const define = (name, get) => Object.defineProperty(exports, name, { get, enumerable: true });
    await inWindow(this.#window)(
      exports,
      { url },
      (path) => this.import(new URL(path, url).href, importers),
      (path) => this.import(new URL(path, url).href),
      (from) => Object.keys(from).forEach((name) => define(name, () => from[name])),
      define,
    );
  }

  async #read(url) {
    if (url.startsWith("file:")) return readFile(new URL(url), "utf8");
    const response = await this.#window.fetch(url);
    if (!response.ok) throw new TypeError(`Failed to fetch dynamically imported module: ${url}`);
    return response.text();
  }
}
