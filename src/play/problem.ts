/** Why a request was not carried out: a key under `FRACAS.Problem`, and what fills its slots. */
export interface Problem {
  key: string;
  data: Record<string, string>;
  /** A GM may go on in spite of it. */
  overrulable: boolean;
}

/** The writer's answer to a request. `cards` are the ids of the cards that it made or changed. */
export type Result = { ok: true; cards: string[] } | { ok: false; problem: Problem };

/** Stops a job before anything is written. */
export class Refused extends Error {
  readonly problem: Problem;

  constructor(key: string, data: Record<string, string> = {}, overrulable = false) {
    super(key);
    this.problem = { key, data, overrulable };
  }
}

/** For the `catch` of an `import()`, where the answer to a request says what went wrong. */
export function refuseUnloaded(): never {
  throw new Refused("notLoaded");
}
