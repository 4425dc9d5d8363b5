import type { Data } from "../common/objects.ts";
import type { ClientMessage, Write } from "../common/protocol.ts";

/** One thing that a seat sent. A setting's `documentName` is "Setting", and that of world time "Time". */
export interface LogEntry {
  kind: "write" | "socket";
  seat: string;
  user: string;
  bytes: number;
  action?: string;
  documentName?: string;
  message: ClientMessage;
}

/** "quiet" resolves with nothing stored, "loud" rejects, and the others cut the writer's connection. */
export type Outcome = "quiet" | "loud" | "drop-before" | "drop-after";

export interface Fault {
  outcome: Outcome;
  /** Counted from 1, among the matching writes since the fault was set. */
  nth: number;
  matches(entry: LogEntry): boolean;
  onFire(entry: LogEntry): void;
}

export function describeWrite(write: Write): Data {
  if (write.type === "write") return { action: write.action, documentName: write.documentName };
  return { action: "update", documentName: write.type === "setting" ? "Setting" : "Time" };
}

/** Faults that wait for a write. Each fires once. */
export class Faults {
  readonly #remaining = new Map<Fault, number>();

  add(fault: Fault): void {
    this.#remaining.set(fault, fault.nth);
  }

  remove(fault: Fault): void {
    this.#remaining.delete(fault);
  }

  outcomeFor(entry: LogEntry): Outcome | undefined {
    let outcome: Outcome | undefined;
    for (const [fault, remaining] of this.#remaining) {
      if (!fault.matches(entry)) continue;
      this.#remaining.set(fault, remaining - 1);
      if (remaining > 1) continue;
      this.remove(fault);
      fault.onFire(entry);
      outcome ??= fault.outcome;
    }
    return outcome;
  }
}
