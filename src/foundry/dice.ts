import type { Rolled } from "../play/card.ts";
import type { Purpose } from "../engine/host.ts";
import { rehearsal } from "./rehearsal.ts";

/** The part of Dice So Nice that Fracas uses. */
interface Dice3d {
  showForRoll(
    roll: Roll.Any,
    user: User.Implementation,
    synchronize: boolean,
    users: null,
    blind: boolean,
    messageId: null,
    speaker: object,
  ): Promise<unknown>;
}

const LONGEST_ANIMATION = 5000;

/** Whether this user enters any dice by hand. */
export function entersDiceByHand(): boolean {
  const methods: unknown[] = Object.values(game.settings.get("core", "diceConfiguration") ?? {});
  return !rehearsal() && methods.some((method) => Boolean(method) && method !== "mersenne");
}

/** A d1000's three digits as d10 faces, where 10 shows 0 and 000 is 1000. */
export function digitsOf(face: number): number[] {
  return [...String(face % 1000).padStart(3, "0")].map((digit) => Number(digit) || 10);
}

/**
 * Rolls dice with Foundry's `Roll`. An interactive roll may wait on the user for as long as they like; nobody owns a
 * d1000, so a user who enters dice by hand is asked for three d10.
 */
async function rollFaces(dice: readonly number[], interactive: boolean): Promise<number[]> {
  if (dice.length === 0) return [];
  const asDigits = interactive && entersDiceByHand();
  const terms = dice.map((sides) => (sides === 1000 && asDigits ? "3d10" : `1d${sides}`));
  const roll = await new Roll(terms.join(" + ")).evaluate({ allowInteractive: interactive });
  return roll.dice.map(({ results }) => {
    const faces = results.map(({ result }) => result);
    return faces.length === 3 ? Number(faces.map((face) => face % 10).join("")) || 1000 : (faces[0] ?? 1);
  });
}

export async function rollFor(purpose: Purpose, dice: readonly number[], interactive: boolean): Promise<Rolled[]> {
  const faces = await rollFaces(dice, interactive && !rehearsal());
  const rehearsed = rehearsal()?.faces[purpose];
  return dice.map((sides, index) => [purpose, sides, rehearsed?.shift() ?? faces[index] ?? 1]);
}

function dice3d(): Dice3d | undefined {
  return (game as { dice3d?: Dice3d }).dice3d;
}

export function has3dDice(): boolean {
  return dice3d() !== undefined;
}

/** Throws 3D dice that show these faces, on this client alone. Resolves when they land, or after five seconds. */
export async function show3dDice(rolls: readonly Rolled[], user: User.Implementation, speaker: object): Promise<void> {
  const module = dice3d();
  if (!module || rolls.length === 0) return;
  const shown = rolls.flatMap(([, sides, face]) =>
    sides === 1000 ? digitsOf(face).map((digit) => [10, digit]) : [[sides, face]],
  );
  const terms = shown.flatMap(([faces, result], index) => [
    ...(index > 0 ? [{ class: "OperatorTerm", operator: "+", evaluated: true }] : []),
    { class: "Die", number: 1, faces, modifiers: [], results: [{ result, active: true }], evaluated: true },
  ]);
  const formula = shown.map(([faces]) => `1d${faces}`).join(" + ");
  const total = shown.reduce((sum, [, face = 0]) => sum + face, 0);
  const limit = new Promise((resolve) => setTimeout(resolve, LONGEST_ANIMATION));
  try {
    const roll = Roll.fromData({ class: "Roll", formula, terms, total, evaluated: true } as unknown as Roll.Data);
    await Promise.race([module.showForRoll(roll, user, false, null, false, null, speaker), limit]);
  } catch (error) {
    // Dice that cannot be shown must not hold back the result.
    console.warn(error);
  }
}
