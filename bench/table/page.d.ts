// The little of Foundry that the benchmarks use at a seat.
interface ActorAtSeat {
  name: string;
  statuses: Set<string>;
}

declare const game: {
  combat: { startCombat(): Promise<unknown>; nextRound(): Promise<unknown> };
  time: { advance(seconds: number): Promise<unknown> };
  messages: { size: number };
  fracas: { undo(card: string): Promise<unknown>; attack(order: object): Promise<unknown> };
};
declare const Hooks: {
  on(hook: string, listener: (actor: ActorAtSeat) => void): number;
  off(hook: string, id: number): void;
};
declare function fromUuidSync(uuid: string): { actor: ActorAtSeat };
