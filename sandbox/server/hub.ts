import type { WebSocket } from "ws";
import { type Data, randomID } from "../common/objects.ts";
import type { ClientMessage, Emission, Welcome, Write } from "../common/protocol.ts";
import type { Database } from "./database.ts";
import { describeWrite, Faults, type LogEntry, type Outcome } from "./faults.ts";
import { Seat } from "./seat.ts";

export interface HubOptions {
  onChange(): void;
  /** Whether to keep all that the seats send. */
  record: boolean;
}

/**
 * Connects the seats. A write takes a moment to store, so a socket message or a later write can overtake it, and it
 * outlives the tab that sent it. It is broadcast as it is stored, so all seats hear of writes in the same order.
 */
export class Hub {
  readonly seats = new Map<string, Seat>();
  readonly faults = new Faults();
  readonly log: LogEntry[] = [];
  /** How many milliseconds a write takes to store. */
  storageTime: (write: LogEntry) => number = () => 1;
  /** The writes that have arrived and are not yet stored, and whose they are. */
  readonly storing = new Map<NodeJS.Timeout, Seat>();
  readonly #session = randomID();
  #revision = 0;

  constructor(
    readonly database: Database,
    readonly options: HubOptions,
  ) {}

  accept(socket: WebSocket, userId: string, seatId: string): void {
    const known = this.seats.get(seatId);
    const seat = known?.userId === userId ? known : new Seat(seatId, userId);
    if (known) this.#leave(known);
    this.seats.set(seatId, seat);
    socket.on("error", () => socket.terminate());
    socket.on("message", (data) => {
      seat.incoming.run(seat.delay, () => {
        if (seat.socket === socket) this.#receive(seat, String(data));
      });
    });
    socket.on("close", () => {
      if (seat.held === socket) seat.held = undefined;
      seat.incoming.run(0, () => {
        if (seat.socket === socket) this.#leave(seat);
      });
    });
    if (seat.dropped) seat.held = socket;
    else this.#join(seat, socket);
  }

  drop(seat: Seat): void {
    seat.dropped = true;
    this.#leave(seat);
  }

  restore(seat: Seat): void {
    const { held } = seat;
    seat.dropped = false;
    seat.held = undefined;
    if (held) this.#join(seat, held);
  }

  get #connected(): Seat[] {
    return [...this.seats.values()].filter((seat) => seat.socket);
  }

  #announce(userId: string, active: boolean): void {
    if (this.#connected.some((seat) => seat.userId === userId)) return;
    for (const seat of this.#connected) seat.send({ type: "presence", userId, active });
  }

  #join(seat: Seat, socket: WebSocket): void {
    const { world, system } = this.database;
    const indexOf = (documents: Data[]) =>
      documents.map(({ _id, name, img, type, sort, folder }) => ({ _id, name, img, type, sort, folder }));
    this.#announce(seat.userId, true);
    seat.socket = socket;
    seat.send({
      type: "welcome",
      userId: seat.userId,
      activeUsers: this.#connected.map(({ userId }) => userId),
      session: this.#session,
      revision: this.#revision,
      stayStale: seat.stayStale,
      manifest: system.manifest,
      world,
      indexes: Object.fromEntries(Object.entries(system.packs).map(([id, documents]) => [id, indexOf(documents)])),
    } satisfies Welcome);
  }

  #leave(seat: Seat): void {
    if (!seat.socket) return;
    seat.socket.close();
    seat.socket = undefined;
    this.#announce(seat.userId, false);
  }

  #receive(seat: Seat, text: string): void {
    let requestId: number | undefined;
    try {
      const message = JSON.parse(text) as ClientMessage;
      requestId = message.requestId;
      if (message.type === "pack") {
        return seat.send({ type: "reply", requestId, result: this.database.system.packs[message.pack] ?? [] });
      }
      if (message.type === "sync") return seat.send({ type: "reply", requestId }, false);
      const user = this.database.world.users.find(({ _id }) => _id === seat.userId) ?? {};
      const entry: LogEntry = {
        ...(message.type === "emit" ? { kind: "socket" } : { kind: "write", ...describeWrite(message) }),
        seat: seat.id,
        user: String(user.name),
        bytes: Buffer.byteLength(text),
        message,
      };
      if (this.options.record) this.log.push(entry);
      if (message.type === "emit") this.#relay(seat, message);
      else this.#writeSoon(seat, user, message, entry);
    } catch (error) {
      seat.send({ type: "reply", requestId, error: (error as Error).message });
    }
  }

  /** Never echoed to the sending tab. Without `"socket": true` in the manifest, it vanishes. */
  #relay(sender: Seat, { channel, payload, recipients }: Emission): void {
    const { manifest } = this.database.system;
    if (!manifest.socket || channel !== `system.${manifest.id}`) return;
    for (const seat of this.#connected) {
      const isAddressed = recipients?.includes(seat.userId) ?? true;
      if (seat !== sender && isAddressed) seat.send({ type: "relay", channel, payload, userId: sender.userId });
    }
  }

  #writeSoon(writer: Seat, user: Data, { requestId, ...write }: Write & { requestId?: number }, entry: LogEntry): void {
    const { socket } = writer;
    const timer = setTimeout(() => {
      this.storing.delete(timer);
      // A tab that has reloaded since is numbering its requests afresh.
      const asked = writer.socket === socket ? requestId : undefined;
      try {
        this.#write(writer, user, write, this.faults.outcomeFor(entry), asked);
      } catch (error) {
        if (asked) writer.send({ type: "reply", requestId, error: (error as Error).message });
      }
    }, this.storageTime(entry));
    this.storing.set(timer.unref(), writer);
  }

  /** Drops a seat, and loses the rest of the writes that it sent together with this one. */
  #cutOff(writer: Seat): void {
    for (const [timer, seat] of this.storing) if (seat === writer && this.storing.delete(timer)) clearTimeout(timer);
    this.drop(writer);
  }

  #write(writer: Seat, user: Data, write: Write, outcome: Outcome | undefined, requestId: number | undefined): void {
    if (outcome === "loud") throw new Error("The server failed to store the change.");
    if (outcome === "quiet") return writer.send({ type: "reply", requestId });
    if (outcome === "drop-before") return this.#cutOff(writer);
    const changes = this.database.write(user, write);
    const audience = this.#connected.filter((seat) => seat !== writer || outcome !== "drop-after");
    for (const stored of changes) {
      const change = { ...stored, userId: writer.userId, revision: ++this.#revision };
      const answers = stored === changes.at(-1) ? requestId : undefined;
      for (const seat of audience)
        seat.send({ type: "change", change, requestId: seat === writer ? answers : undefined });
    }
    if (outcome === "drop-after") this.#cutOff(writer);
    this.options.onChange();
  }
}
