import { Draft } from "../play/draft/draft.ts";
import type { Sender } from "../play/job.ts";
import { Refused, type Result } from "../play/problem.ts";
import { problemText } from "./applications/words.ts";
import { notify } from "./compatibility.ts";
import { world } from "./world.ts";

/* Runs the writer's checks at this client, so that nobody fills in a dialog or rolls for something that will be refused. */

/** This user, with a draft that is thrown away. With `force`, what a GM may overrule is left for the writer to warn of. */
export function localSender({ force } = { force: true }): Sender {
  return { draft: new Draft(world, { order: 0, time: null }), user: world.user, request: { force } };
}

/** What some work gives, or its refusal. */
export function orRefusal<Value>(work: () => Value): Value | Refused {
  try {
    return work();
  } catch (error) {
    if (error instanceof Refused) return error;
    throw error;
  }
}

/** What a check gives, or null if it refuses. */
export function foresee<Value>(check: (sender: Sender) => Value): Value | null {
  const found = orRefusal(() => check(localSender()));
  return found instanceof Refused ? null : found;
}

/** Does something that may be refused at this client, and tells the user if it is. */
export async function unlessRefused<Done>(act: () => Promise<Done>): Promise<Done | Result> {
  try {
    return await act();
  } catch (error) {
    if (!(error instanceof Refused)) throw error;
    notify("warn", problemText(error.problem));
    return { ok: false, problem: error.problem };
  }
}
