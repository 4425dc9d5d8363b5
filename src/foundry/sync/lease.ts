import { saveSetting, setting, SYSTEM_ID } from "../settings.ts";
import { listen, signal } from "./socket.ts";
import { worldIsNewer } from "../data/version.ts";

/*
 * One tab of one GM writes. It holds the lease, a world setting, for as long as it lives: a GM who joins later does
 * not take over, because a handover is the one moment at which two tabs could write. The active GM's tabs claim a
 * lease whose holder has left or does not answer. The server orders rival claims, and the last one stands; it waits
 * for the others to resign, which the server relays after every write that they made.
 */

interface Lease {
  user?: string;
  tab?: string;
}

interface Claim {
  tab: string;
  stored: boolean;
  holding: boolean;
}

const PROBE_EVERY = 3000;
/** A tab that is connected and says nothing for this long is passed over. */
const SILENCE = 10_000;
/** A writer that was alone, idle and cut off for less than this has missed no other writer's work. */
const BRIEF_OUTAGE = 5000;
const RELEASED = "fracas.released";

/** This tab's claim, from when it is sent until it is given up. */
let claim: Claim | null = null;
/** The election that this tab is standing in. Being cut off ends it, since its claim may never be answered. */
let election: object | null = null;
/** This tab was cut off while something may have been written, so its copy of the world may be old. */
let outOfDate = false;
let cutOffAt = Infinity;
/** Another GM's tab, or another of this GM's, has been heard from. */
let hasRivals = false;
let answers = 0;
/** The claims that will make no more writes. */
const retired = new Set<string | null>();
/** The claims that have been stored since this tab began to stand. */
let rivalClaims: Lease[] = [];
let wake = (): void => {};

/** Thrown into a job whose tab is no longer the writer. The next writer finishes its plan. */
export class Deposed extends Error {}

const lease = (): Lease => setting("lease");

/** Names this tab's spell as the writer, or is null if it is not the writer. */
export function currentTerm(): string | null {
  return claim?.holding && lease().tab === claim.tab && !worldIsNewer() ? claim.tab : null;
}

export function assertTerm(term: string): void {
  if (currentTerm() !== term) throw new Deposed();
}

const isGone = ({ user = "", tab }: Lease): boolean => !tab || retired.has(tab) || !game.users.get(user)?.active;
const mayStand = (): boolean => game.user.isActiveGM && game.socket.connected && !worldIsNewer();

/** Waits for news from the other tabs to make something true, and gives up on them after a silence. */
function until(condition: () => boolean): Promise<void> {
  return new Promise((resolve) => {
    const timer = setTimeout(resolve, SILENCE);
    wake = () => {
      if (!condition()) return;
      clearTimeout(timer);
      resolve();
    };
    wake();
  });
}

async function leaseIsFree(): Promise<boolean> {
  const [found, before] = [lease(), answers];
  const taken = (): boolean => answers > before || lease().tab !== found.tab;
  if (!isGone(found)) signal("probe", {});
  await until(() => taken() || isGone(found));
  return !taken();
}

async function stand(elected: () => void): Promise<void> {
  if (election || currentTerm() || !mayStand()) return;
  const own = (election = {});
  try {
    if (!(await leaseIsFree()) || election !== own || !mayStand()) return;
    if (outOfDate) return window.location.reload();
    const made: Claim = (claim = { tab: foundry.utils.randomID(), stored: false, holding: false });
    rivalClaims = [];
    await saveSetting("lease", { user: game.user.id, tab: made.tab });
    if (election === own) await until(() => claim !== made || rivalClaims.every(isGone));
    made.holding = claim === made && lease().tab === made.tab;
    if (made.holding) elected();
  } catch (error) {
    // Foundry has told the GM, and the next probe tries again.
    console.warn(error);
  } finally {
    if (election === own) election = null;
  }
}

function resign(): void {
  if (!claim) return;
  const { tab } = claim;
  claim = null;
  retired.add(tab);
  sessionStorage.setItem(RELEASED, tab);
  signal("resigned", { tab });
}

function leaseChanged(): void {
  const stored = lease();
  if (claim && stored.tab === claim.tab) claim.stored = true;
  else if (claim?.stored) resign();
  else if (election) rivalClaims.push(stored);
  wake();
}

const otherGmIsHere = (): boolean => game.users.some((user) => user.isGM && user.active && user !== game.user);

/** Takes part in the election from now on. `elected` is called each time that this tab becomes the writer. */
export function joinElection(elected: () => void, isWriting: () => boolean): void {
  if (!game.user.isGM) return;
  const reconsider = (): void => {
    wake();
    void stand(elected);
  };
  retired.add(sessionStorage.getItem(RELEASED));
  listen("probe", () => {
    hasRivals = true;
    if (claim && lease().tab === claim.tab) signal("writing", {});
  });
  listen("writing", () => {
    hasRivals = true;
    answers += 1;
    wake();
  });
  listen("resigned", ({ tab }) => {
    retired.add(tab);
    reconsider();
  });
  game.socket.on("disconnect", () => {
    outOfDate ||= hasRivals || otherGmIsHere() || !currentTerm() || isWriting();
    [cutOffAt, election] = [Date.now(), null];
    resign();
  });
  game.socket.on("connect", () => {
    outOfDate ||= cutOffAt < Infinity && (Date.now() - cutOffAt > BRIEF_OUTAGE || otherGmIsHere());
    reconsider();
  });
  for (const hook of ["createSetting", "updateSetting"] as const) {
    Hooks.on(hook, ({ key }: { key: string }) => void (key === `${SYSTEM_ID}.lease` && leaseChanged()));
  }
  window.addEventListener("pagehide", resign);
  Hooks.on("userConnected", reconsider);
  setInterval(reconsider, PROBE_EVERY);
  reconsider();
}
