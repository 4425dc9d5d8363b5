import { createHash } from "node:crypto";

/** One queue of faces for every seat. Once it is empty the dice are real, or seeded if a seed is set. */
export class ScriptedDice {
  /** The `[sides, face]` pairs that are still to be rolled. */
  remaining = [];
  /** The sides of each die that was rolled with the queue empty. */
  unscripted = [];
  #seed;
  #draws = 0;

  push(faces) {
    for (const [sides, face] of faces) {
      if (!Number.isInteger(face) || face < 1 || face > sides) throw new Error(`A d${sides} cannot show ${face}.`);
      this.remaining.push([sides, face]);
    }
  }

  seed(seed) {
    this.#seed = seed;
    this.#draws = 0;
  }

  draw(sides) {
    const [next] = this.remaining;
    if (next && next[0] !== sides) throw new Error(`A d${sides} was rolled, but the script has a d${next[0]} next.`);
    if (next) return this.remaining.shift()[1];
    this.unscripted.push(sides);
    if (this.#seed === undefined) return null;
    const digest = createHash("sha256").update(`${this.#seed} ${++this.#draws}`).digest();
    return (digest.readUIntBE(0, 6) % sides) + 1;
  }
}
