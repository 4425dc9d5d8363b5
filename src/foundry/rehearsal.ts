import type { Faces } from "../files/journal.ts";

/** While the self-check runs, this tab plays by these settings and with these faces. Nothing of it is stored. */
export interface Rehearsal {
  settings: object;
  faces: Faces;
}

let current: Rehearsal | null = null;

export function rehearsal(): Rehearsal | null {
  return current;
}

export async function rehearse<Value>(plan: Rehearsal, play: () => Promise<Value>): Promise<Value> {
  current = plan;
  try {
    return await play();
  } finally {
    current = null;
  }
}
