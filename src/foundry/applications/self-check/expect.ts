import type { Result } from "../../../play/problem.ts";
import { localize, problemText } from "../words.ts";

/* How a check fails: it throws, with words for the GM. */

const PATIENCE = 8000;

/** Waits for a value to become the one wanted, and throws with both if it does not. */
export async function expectSoon(actual: () => unknown, wanted: unknown): Promise<void> {
  const deadline = Date.now() + PATIENCE;
  while (JSON.stringify(actual()) !== JSON.stringify(wanted)) {
    if (Date.now() > deadline)
      throw new Error(
        localize("FRACAS.SelfCheck.differs", { wanted: JSON.stringify(wanted), found: JSON.stringify(actual()) }),
      );
    await new Promise((resolve) => setTimeout(resolve, 25));
  }
}

/** The cards of a request that was carried out. */
export function cardsOf(result: Result): string[] {
  if (!result.ok) throw new Error(problemText(result.problem));
  return result.cards;
}
