import { chromium, type Page } from "@playwright/test";
import type { World } from "../../sandbox/common/protocol.ts";
import type { LogEntry } from "../../sandbox/server/faults.ts";
import { emptyWorld, SCENE_ID } from "../../sandbox/server/index.ts";
import { stageFight } from "../../sandbox/world-from-fight.ts";
import type { Fighter } from "../../src/engine/fighter.ts";
import { findBrowser } from "../../tests/support/browser.js";
import { Table } from "../../tests/support/table.js";
import { untilQuiet } from "../../tests/support/writer.js";
import { SYSTEM } from "../measure.ts";

/** A sandbox with the built system, and the seats taken at it. The GM's is the writer. */
export interface Sitting {
  table: Table;
  seats: Page[];
  gm: Page;
  seat(user: string): Promise<Page>;
  world(): World;
  /** Does something, waits until the writer has finished with it, and gives all that the seats sent meanwhile. */
  sentDuring(work: () => Promise<unknown>): Promise<LogEntry[]>;
}

/** By a die's sides, the face that it always shows. Any other die shows 1. */
type Faces = Record<number, number>;

/** The fighters on the board and in an encounter, under the automatic preset. The referee's tokens are unlinked. */
export function worldOf(fighters: Fighter[], settings: object = {}): World {
  const { actors, tokens, combatants } = stageFight({ fighters }, { scene: SCENE_ID });
  const named = Object.entries({ welcomed: true, automation: "automatic", ...settings });
  return emptyWorld({
    actors,
    tokens,
    combats: [{ scene: SCENE_ID, active: true, combatants }],
    settings: Object.fromEntries(named.map(([key, value]) => [`fracas.${key}`, value])),
  });
}

/** The dice are answered in the page, so that no time goes on asking Playwright. */
function loadedDice(faces: Faces): string {
  return `globalThis.scriptedFaces = async (sides, count) => Array(count).fill(${JSON.stringify(faces)}[sides] ?? 1);`;
}

/** The requests by which `untilQuiet` sounds the writer, and their answers, are not the work's. */
function withoutSoundings(log: LogEntry[]): LogEntry[] {
  const text = (entry: LogEntry): string => (entry.kind === "socket" ? JSON.stringify(entry.message) : "");
  const ids = log.flatMap((entry) =>
    text(entry).includes('"undo"') ? (/"id":"(\w+)"/.exec(text(entry))?.[1] ?? []) : [],
  );
  return log.filter((entry) => !ids.some((id) => text(entry).includes(id)));
}

/** Runs `work` at a table of its own. An error at any seat fails the benchmark. */
export async function sit<Result>(
  world: World,
  faces: Faces,
  work: (sitting: Sitting) => Promise<Result>,
): Promise<Result> {
  const browser = await chromium.launch({ executablePath: findBrowser(), args: ["--disable-gpu"] });
  const table = new Table(browser, { generation: 14, system: SYSTEM, viewport: { width: 1440, height: 900 } });
  const seats: Page[] = [];
  const seat = async (user: string): Promise<Page> => {
    // The board is the sandbox's own, so only a player, who needs it to choose a target, pays for it.
    const options = { noCanvas: seats.length === 0, before: loadedDice(faces) };
    const page = (await table.seat(user, options as object)) as Page;
    seats.push(page);
    await untilQuiet(table, seats);
    return page;
  };
  const sentDuring = async (action: () => Promise<unknown>): Promise<LogEntry[]> => {
    table.clearLog();
    await action();
    await untilQuiet(table, seats);
    return withoutSoundings(table.log as LogEntry[]);
  };
  let result: Result;
  let errors: string[];
  try {
    await table.start({ world });
    result = await work({
      table,
      seats,
      gm: await seat("Gamemaster"),
      seat,
      world: () => table.snapshot() as World,
      sentDuring,
    });
  } finally {
    errors = await table.close().finally(() => browser.close());
  }
  if (errors.length > 0) throw new Error(errors.join("\n"));
  return result;
}

export function writesIn(log: readonly LogEntry[]): LogEntry[] {
  return log.filter(({ kind }) => kind === "write");
}

/** Such as "1 Setting, 2 ChatMessage". */
export function byDocument(writes: readonly LogEntry[]): string {
  const counts = new Map<string | undefined, number>();
  for (const { documentName } of writes) counts.set(documentName, (counts.get(documentName) ?? 0) + 1);
  return [...counts].map(([name, count]) => `${count} ${name}`).join(", ");
}
