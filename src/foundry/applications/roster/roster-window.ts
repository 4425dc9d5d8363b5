import { FormatError } from "../../../files/format-error.ts";
import { LIMITS } from "../../../files/limits.ts";
import { textOf } from "../../../files/text.ts";
import { writeRoster } from "../../../files/write-roster.ts";
import { notify } from "../../compatibility.ts";
import { fightersIn } from "../../encounters/lookup.ts";
import { isFighter, type FighterActor } from "../../fighters.ts";
import { playedRulesets } from "../../settings.ts";
import { template } from "../../template.ts";
import { bytesOf, chooseFile } from "../choose-file.ts";
import { once } from "../clicks.ts";
import { isTicked, showProblem, typedIn } from "../form.ts";
import { BaseWindow, type Context, type Parts } from "../plain-window.ts";
import { createAndClose, enlist } from "../start/enlist.ts";
import { localize } from "../words.ts";
import { armedActor, packWeapons, type PackWeapon } from "./armoury.ts";
import { leftOut, rosterFighter } from "./left-out.ts";
import { previewOf, rowView, type Preview } from "./preview.ts";

const TYPING_MILLISECONDS = 150;

/** Reads a roster as it is typed, pasted or dropped, makes its actors, and writes the world's out again. */
class FracasRoster extends BaseWindow {
  static override DEFAULT_OPTIONS = {
    id: "fracas-roster",
    classes: ["fracas", "fracas-roster"],
    window: { title: "FRACAS.Roster.title", icon: "fa-solid fa-table-list", resizable: true },
    position: { width: 660, height: 640 },
    actions: {
      chooseFile: once((self: FracasRoster) => chooseFile(".csv,.tsv,.txt", (file) => self.#load(file))),
      create: once((self: FracasRoster) => self.#create()),
      exportWorld: once((self: FracasRoster) => self.#save(game.actors.filter(isFighter), "world")),
      exportEncounter: once((self: FracasRoster) =>
        self.#save(game.combat ? fightersIn(game.combat) : [], "encounter"),
      ),
    },
  };

  static override PARTS: Parts = {
    source: { template: template("roster/source") },
    preview: { template: template("roster/preview"), scrollable: [""] },
    footer: { template: template("roster/footer") },
  };

  stock: PackWeapon[] = [];
  /** What the preview last drew. */
  #shown: Pick<Preview, "rows" | "fighters"> = { rows: [], fighters: [] };

  /** Null until the window is drawn. */
  get #text(): HTMLTextAreaElement | null {
    return this.element?.querySelector("textarea") ?? null;
  }

  #preview(): Preview {
    if (!this.#text) return previewOf("", "referee", []);
    return previewOf(this.#text.value, typedIn(this.element, "side") === "players" ? "players" : "referee", this.stock);
  }

  protected override async _preparePartContext(partId: string): Promise<Context> {
    if (partId !== "preview") {
      return {
        example: playedRulesets()
          .map((ruleset) => localize(`FRACAS.Roster.example.${ruleset}`))
          .join("\n"),
      };
    }
    const { fault, notes, rows } = (this.#shown = this.#preview());
    return { fault, notes, rows: rows.map(rowView) };
  }

  protected override async _onFirstRender(context: Context, options: object): Promise<void> {
    await super._onFirstRender(context, options);
    const refresh = foundry.utils.debounce(() => void this.render({ parts: ["preview"] }), TYPING_MILLISECONDS);
    this.element.addEventListener("input", () => {
      showProblem(this.element, "");
      refresh();
    });
    // Dragged text is left to the text box.
    const hasFile = (event: DragEvent): boolean => event.dataTransfer?.types.includes("Files") ?? false;
    this.element.addEventListener("dragover", (event) => hasFile(event) && event.preventDefault());
    this.element.addEventListener("drop", (event) => {
      event.stopPropagation();
      if (!hasFile(event)) return;
      event.preventDefault();
      void this.#load(event.dataTransfer?.files[0]);
    });
    this.#text?.focus();
  }

  /** The count is set in place, since a screen reader announces a change only in an element that stays. */
  protected override async _onRender(context: Context, options: object): Promise<void> {
    await super._onRender(context, options);
    const { rows, fighters } = this.#shown;
    const [ready, faulty] = [fighters.length, rows.length - fighters.length];
    const [status, skip] = ['[role="status"]', ".fracas-roster-skip"].map((selector) =>
      this.element.querySelector<HTMLElement>(selector),
    );
    if (status)
      status.textContent =
        rows.length > 0
          ? localize(faulty > 0 ? "FRACAS.Roster.someReady" : "FRACAS.Roster.ready", { ready, faulty })
          : "";
    if (skip) skip.hidden = faulty === 0;
  }

  /** A file's text goes into the box, where its problems can be mended. */
  async #load(file: File | undefined): Promise<void> {
    if (!file) return;
    try {
      const text = textOf(await bytesOf(file, LIMITS.rosterBytes), LIMITS.rosterBytes);
      if (text.trim() === "")
        return showProblem(this.element, localize("FRACAS.Roster.emptyFile", { file: file.name }));
      if (this.#text) this.#text.value = text;
      showProblem(this.element, "");
      await this.render({ parts: ["preview"] });
    } catch (error) {
      if (!(error instanceof FormatError || error instanceof DOMException)) throw error;
      showProblem(this.element, localize("FRACAS.Roster.unreadable", { file: file.name, problem: error.message }));
    }
  }

  async #create(): Promise<void> {
    const { rows, fighters } = this.#preview();
    if (fighters.length === 0) return showProblem(this.element, localize("FRACAS.Roster.nothing"), "roster");
    if (fighters.length < rows.length && !isTicked(this.element, "skip"))
      return showProblem(this.element, localize("FRACAS.Roster.mendFirst"), "roster");
    await createAndClose(this, () => {
      const sources = fighters.map((fighter) => armedActor(fighter, this.stock));
      return enlist(sources, localize("FRACAS.Roster.folder"), isTicked(this.element, "join"));
    });
  }

  #save(actors: FighterActor[], scope: "world" | "encounter"): void {
    showProblem(this.element, actors.length > 0 ? "" : localize(`FRACAS.Roster.nobody.${scope}`));
    if (actors.length === 0) return;
    foundry.utils.saveDataToFile(writeRoster(actors.map(rosterFighter)), "text/csv", `fracas-${scope}.csv`);
    notify("info", leftOut(actors), true);
  }
}

let roster: FracasRoster | undefined;

/** An open window is only brought forward, so that what is typed in it stays. */
export async function openWindow(): Promise<unknown> {
  roster ??= new FracasRoster();
  roster.stock = await packWeapons();
  return roster.render({ force: true, ...(roster.rendered && { parts: ["preview"] }) });
}
