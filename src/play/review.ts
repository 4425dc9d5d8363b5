import { reviewOpenCards } from "./actions/answers.ts";
import type { Draft } from "./draft/draft.ts";
import { followMoves } from "./turns/turn-moves.ts";
import { catchUp } from "./turns/turns.ts";

/** The job that follows any change: it closes questions that no longer apply, and brings each order up to date. */
export async function review(draft: Draft): Promise<void> {
  await reviewOpenCards(draft);
  for (const encounter of draft.allEncounters()) {
    await catchUp(draft, encounter);
    await followMoves(draft, encounter);
  }
}
