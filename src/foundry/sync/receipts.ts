/** A request that has been carried out, and the cards that it made. */
export interface Receipt {
  user: string;
  id: string;
  cards: string[];
}

const TAB_LETTERS = 6;
const KEPT_PER_TAB = 3;
const KEPT_PER_USER = 24;

let tab = "";

/** An id begins with a mark of the tab that made it, so that a busy tab cannot crowd out a waiting one's receipt. */
export function newRequestId(): string {
  tab ||= foundry.utils.randomID(TAB_LETTERS);
  return tab + foundry.utils.randomID(16 - TAB_LETTERS);
}

/** Adds a receipt, and forgets those that their senders can no longer be waiting for. */
export function withReceipt(receipts: readonly Receipt[], added: Receipt): Receipt[] {
  const own = [...receipts.filter(({ user }) => user === added.user), added];
  const stale = own.filter(({ id }) => id.startsWith(added.id.slice(0, TAB_LETTERS))).slice(0, -KEPT_PER_TAB);
  const others = receipts.filter(({ user }) => user !== added.user);
  return [...others, ...own.filter((receipt) => !stale.includes(receipt)).slice(-KEPT_PER_USER)];
}
