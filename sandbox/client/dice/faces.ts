import type { Data } from "../../common/objects.ts";
import { CONFIG, game } from "../environment.ts";

/** A test supplies this to script the dice. A null leaves that die to chance. */
declare const scriptedFaces: ((sides: number, count: number) => Promise<(number | null)[]>) | undefined;

const MANUAL_SIDES = [4, 6, 8, 10, 12, 20, 100];

function isManual(sides: number): boolean {
  const methods = game.settings.get("core", "diceConfiguration") as Data;
  return MANUAL_SIDES.includes(sides) && (methods[`d${sides}`] || methods.default) === "manual";
}

/** Waits for as long as the user takes. A box left empty is rolled for them. */
function askForFaces(sides: number, count: number): Promise<(number | null)[]> {
  const box = (index: number) =>
    `<input type="number" min="1" max="${sides}" aria-label="d${sides} number ${index + 1}">`;
  const dialog = Object.assign(document.createElement("dialog"), {
    className: "roll-resolver",
    ariaLabel: "Enter your roll",
  });
  dialog.style.cssText = "position: fixed; top: 20%; z-index: 10000";
  dialog.innerHTML = `<form method="dialog"><p>Roll ${count}d${sides} and enter the faces.</p>
    ${Array.from({ length: count }, (_, index) => box(index)).join(" ")} <button>Submit Rolls</button></form>`;
  document.body.append(dialog);
  dialog.show();
  return new Promise((resolve) => {
    dialog.addEventListener("close", () => {
      resolve([...dialog.querySelectorAll("input")].map((input) => input.valueAsNumber || null));
      dialog.remove();
    });
  });
}

export async function drawFaces(sides: number, count: number, interactive: boolean): Promise<number[]> {
  let given: (number | null)[] = [];
  if (interactive && isManual(sides)) given = await askForFaces(sides, count);
  else if (typeof scriptedFaces === "function") given = await scriptedFaces(sides, count);
  const uniform = CONFIG.Dice.randomUniform as () => number;
  return Array.from({ length: count }, (_, index) => given[index] ?? Math.ceil((1 - uniform()) * sides));
}
