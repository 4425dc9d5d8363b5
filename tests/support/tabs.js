// The browser contexts and tabs that seats are opened in. Starting a tab's process costs as much as a short test, so
// `npm test` hands a finished test's tabs on to the next, which loads its own table into them.
import { templatesScript } from "./templates.js";

/**
 * Chromium holds an evaluation's promise weakly, and can collect one that settles just ahead of heavy work, such as a
 * sheet's render. So each is made to settle in a task of its own.
 */
function settleEvaluationsAlone(page) {
  const evaluate = page.evaluate.bind(page);
  const alone = (result) =>
    result instanceof Promise ? result.finally(() => new Promise((resolve) => setTimeout(resolve))) : result;
  page.evaluate = (work, argument) =>
    evaluate(
      typeof work === "function" ? new Function("argument", `return (${alone})((${work})(argument))`) : work,
      argument,
    );
}

const sessions = new WeakMap();

/** The page keeps its size, is laid out and takes input as ever, but only a corner of it is drawn. */
async function drawLittle(page) {
  if (!sessions.has(page)) sessions.set(page, await page.context().newCDPSession(page));
  await sessions.get(page).send("Emulation.setVisibleSize", { width: 8, height: 8 });
}

/** These leave something behind in a tab or its context that the next test must not meet. */
const LASTING = ["addInitScript", "emulateMedia", "exposeFunction", "route"];
const EVENTS = ["console", "pageerror", "request", "response", "download", "dialog", "filechooser"];

const spare = [];

/** One user's browser. `rollDice` answers the sandbox's dice, and `templates` is a system whose templates it is given. */
export class Profile {
  #context;
  #idle = [];
  #undo = [];
  #isReusable;
  #templates;
  #viewport;
  rollDice;

  static async open(browser, { viewport, templates, reuse }, rollDice) {
    const at = spare.findLastIndex((each) => reuse && each.#templates === templates);
    const profile = at < 0 ? await new Profile().#create(browser, templates, reuse) : spare.splice(at, 1)[0];
    profile.#viewport = viewport;
    return Object.assign(profile, { rollDice });
  }

  async #create(browser, templates, reuse) {
    [this.#templates, this.#isReusable] = [templates, reuse];
    this.#context = await browser.newContext();
    await this.#context.exposeFunction("scriptedFaces", (sides, count) => this.rollDice(sides, count));
    if (templates) await this.#context.addInitScript(templatesScript(templates));
    if (reuse) this.#watch(this.#context.clock, ["install"]);
    return this;
  }

  #watch(object, methods) {
    for (const name of methods) {
      const method = object[name].bind(object);
      const watched = (...values) => {
        this.#isReusable = false;
        return method(...values);
      };
      object[name] = Object.assign(watched, { unwatched: method });
    }
  }

  /** `before` runs in the tab ahead of every script, until the test ends. */
  async tab({ viewport = this.#viewport, before }) {
    const page = this.#idle.pop() ?? (await this.#newTab());
    const size = page.viewportSize();
    if (size.width !== viewport.width || size.height !== viewport.height) await page.setViewportSize(viewport);
    if (this.#isReusable) await drawLittle(page);
    if (before) this.#undo.push(await (page.addInitScript.unwatched ?? page.addInitScript).call(page, before));
    return page;
  }

  async #newTab() {
    const page = await this.#context.newPage();
    settleEvaluationsAlone(page);
    if (this.#isReusable) this.#watch(page, LASTING);
    return page;
  }

  /** `blank` is an empty page on the table's server. A tab that went to another site would lose its process. */
  async close(blank) {
    const used = this.#context.pages().filter((page) => !this.#idle.includes(page));
    if (this.#isReusable) {
      await Promise.allSettled(this.#undo.splice(0).map((script) => script.dispose()));
      const cleared = await Promise.allSettled(used.map((page) => clear(page, blank)));
      this.#isReusable = cleared.every(({ status }) => status === "fulfilled");
    }
    if (!this.#isReusable) return this.#context.close();
    this.#idle.push(...used);
    spare.push(this);
  }
}

async function clear(page, blank) {
  for (const event of EVENTS) page.removeAllListeners(event);
  await page.goto(blank, { waitUntil: "commit" });
  await page.evaluate(() => [localStorage, sessionStorage].forEach((storage) => storage.clear()));
  await page.mouse.move(-1, -1);
}
