import { existsSync, mkdirSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import type { World } from "../common/protocol.ts";

const SAVE_DELAY_MILLISECONDS = 250;

/** A world on disk. A save replaces the file in one step, so an interruption cannot leave half of one. */
export class WorldFile {
  #timer: NodeJS.Timeout | undefined;
  #unsaved: World | undefined;

  constructor(readonly path: string) {}

  read(): Partial<World> | undefined {
    if (!existsSync(this.path)) return undefined;
    try {
      return JSON.parse(readFileSync(this.path, "utf8")) as Partial<World>;
    } catch (cause) {
      throw new Error(`The saved world ${this.path} cannot be read. Repair it, or start afresh with --reset.`, {
        cause,
      });
    }
  }

  saveSoon(world: World): void {
    this.#unsaved = world;
    this.#timer ??= setTimeout(() => this.flush(), SAVE_DELAY_MILLISECONDS);
  }

  flush(): void {
    clearTimeout(this.#timer);
    this.#timer = undefined;
    if (!this.#unsaved) return;
    mkdirSync(dirname(this.path), { recursive: true });
    writeFileSync(`${this.path}.new`, JSON.stringify(this.#unsaved));
    renameSync(`${this.path}.new`, this.path);
    this.#unsaved = undefined;
  }
}
