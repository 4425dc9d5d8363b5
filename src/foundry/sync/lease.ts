import { worldIsNewer } from "../data/version.ts";
import { saveSetting, setting, SYSTEM_ID } from "../settings.ts";
import { listen, signal } from "./socket.ts";

/*
 * One tab of one GM is the writer. It holds the lease, a world setting, for as long as it answers: a GM who joins later
 * does not take over, because a handover is the one moment at which two tabs could write. Claims are numbered, and
 * every tab goes by the highest that it has heard of, so it does not matter in which order rival claims are stored.
 */

interface Claim {
  user?: string;
  /** Made up for each claim, and used as the lease's id. */
  tab?: string;
  /** One more than the claim that it replaces. Release 1.0 stored none. */
  number?: number;
}

const PROBE_EVERY = 3000;
/** A writer that is connected and does not answer for this long is replaced. */
const SILENCE = 10_000;
/** The same for a tab that has just loaded and finds its own user's lease, which is usually a closed tab's. */
const SILENCE_AT_START = 400;
/** How long a GM leaves a free lease to a more senior one. */
const GIVE_WAY = 1500;
/** A writer that was alone, idle and cut off for less than this has missed no other writer's work. */
const BRIEF_OUTAGE = 5000;
/** Where a closing tab tells its browser's next tab that it has given the lease up. */
const RELEASED = "fracas.released";

let highest: Claim = {};
/** This tab's claim, from when it is sent until it is given up. */
let own: { id: string; isStored: boolean } | null = null;
/** The election that this tab is standing in. Being cut off ends it, since its claim may never be answered. */
let election: object | null = null;
/** This tab was cut off while something may have been written, so its copy of the world may be old. */
let outOfDate = false;
let answers = 0;
const released = new Set<string | null>();
let wake = (): void => {};

/** Thrown into a job whose tab is no longer the writer. The next writer finishes its plan. */
export class LeaseLost extends Error {}

/** The id of the lease that this tab holds, which is new each time that it becomes the writer. */
export function currentLease(): string | null {
  return own?.isStored && own.id === highest.tab && !worldIsNewer() ? own.id : null;
}

export function assertLease(lease: string): void {
  if (currentLease() !== lease) throw new LeaseLost();
}

/** The connected GMs who could be the writer, most senior first. An Assistant can be barred from saving settings. */
export function possibleWriters(): User.Stored[] {
  const able = game.users.filter((user) => user.active && user.isGM && user.can("SETTINGS_MODIFY"));
  return able.sort((a, b) => b.role - a.role || (a.id < b.id ? -1 : 1));
}

const isGone = ({ user = "", tab }: Claim): boolean =>
  !tab || released.has(tab) || !possibleWriters().some(({ id }) => id === user);
const mayWrite = (): boolean => possibleWriters().includes(game.user);
const mayStand = (): boolean => mayWrite() && game.socket.connected && !worldIsNewer();

/** Whether this user's requests go to a client of someone else's. */
export function writerIsAnotherUser(): boolean {
  return !mayWrite() || (highest.user !== game.user.id && !isGone(highest));
}

/** Waits for news from the other tabs to make something true, or for the time to run out. */
function until(condition: () => boolean, milliseconds: number): Promise<void> {
  return new Promise((resolve) => {
    setTimeout(resolve, milliseconds);
    wake = () => void (condition() && resolve());
    wake();
  });
}

async function leaseIsFree(patience: number): Promise<boolean> {
  const [found, before] = [highest, answers];
  const isTaken = (): boolean => answers > before || highest !== found;
  const isDecided = (): boolean => isTaken() || isGone(found);
  if (!isDecided()) signal("probe", {});
  await until(isDecided, patience);
  // The silence may be this tab's own, if it slept or its connection stalled. The server's reply comes after any answer.
  if (!isDecided()) await game.time.sync();
  else await until(() => isTaken() || possibleWriters()[0] === game.user, GIVE_WAY);
  return !isTaken();
}

async function stand(elected: () => void, patience = SILENCE): Promise<void> {
  if (election || currentLease() || !mayStand()) return;
  const standing = (election = {});
  try {
    if (!(await leaseIsFree(patience)) || election !== standing || !mayStand()) return;
    if (outOfDate) return window.location.reload();
    const made = (own = { id: foundry.utils.randomID(), isStored: false as boolean });
    await saveSetting("lease", { user: game.user.id, tab: made.id, number: (highest.number ?? 0) + 1 });
    made.isStored = true;
    if (currentLease() === made.id) elected();
  } catch (error) {
    // Foundry has told the GM, and the next probe tries again.
    console.warn(error);
  } finally {
    if (election === standing) election = null;
  }
}

function resign(): void {
  if (!own) return;
  const { id } = own;
  own = null;
  released.add(id);
  if (id === highest.tab) localStorage.setItem(RELEASED, id);
  signal("resigned", { tab: id });
}

function claimStored({ key }: { key: string }): void {
  if (key !== `${SYSTEM_ID}.lease`) return;
  const stored: Claim = setting("lease");
  const lead = (stored.number ?? 0) - (highest.number ?? 0);
  if (lead > 0 || (lead === 0 && (stored.tab ?? "") > (highest.tab ?? ""))) highest = stored;
  // A tab that loads later reads only the setting, so the writer replaces a losing claim that was stored after its own.
  else if (currentLease() && stored.tab !== highest.tab) void saveSetting("lease", highest).catch(console.warn);
  wake();
}

/** Takes part in the election from now on. `elected` is called each time that this tab becomes the writer. */
export function joinElection(elected: () => void, isWriting: () => boolean): void {
  const otherGmIsHere = (): boolean => possibleWriters().some((user) => user !== game.user);
  const reconsider = (): void => {
    wake();
    void stand(elected);
  };
  let cutOffAt = Infinity;
  let heardOtherTabs = false;
  highest = setting("lease");
  released.add(localStorage.getItem(RELEASED));
  listen("probe", () => {
    heardOtherTabs = true;
    if (own && own.id === highest.tab) signal("writing", {});
  });
  listen("writing", () => {
    heardOtherTabs = true;
    answers += 1;
    wake();
  });
  listen("resigned", ({ tab }) => {
    released.add(tab);
    reconsider();
  });
  game.socket.on("disconnect", () => {
    outOfDate ||= heardOtherTabs || otherGmIsHere() || !currentLease() || isWriting();
    [cutOffAt, election] = [Date.now(), null];
    resign();
  });
  game.socket.on("connect", () => {
    outOfDate ||= cutOffAt < Infinity && (Date.now() - cutOffAt > BRIEF_OUTAGE || otherGmIsHere());
    reconsider();
  });
  Hooks.on("createSetting", claimStored);
  Hooks.on("updateSetting", claimStored);
  Hooks.on("userConnected", reconsider);
  window.addEventListener("pagehide", resign);
  setInterval(reconsider, PROBE_EVERY);
  void stand(elected, highest.user === game.user.id ? SILENCE_AT_START : SILENCE);
}
