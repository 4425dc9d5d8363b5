import { saveSetting, setting } from "../settings.ts";
import { listen, signal } from "../socket.ts";
import { worldIsNewer } from "../version.ts";

/*
 * One tab of one GM writes. It holds the lease, a world setting, for as long as it lives: a GM who joins later does
 * not take over, because a handover is the one moment at which two tabs could write. The active GM's tabs claim a
 * lease whose holder has left or does not answer. The server orders rival claims, and the last one stands.
 */

interface Lease {
  user?: string;
  tab?: string;
}

const PROBE_EVERY = 3000;
const ANSWER_WITHIN = 2000;
const RIVALS_WITHIN = 150;
const RELEASED = "fracas.released";

let tab = "";
let holding = false;
let standing = false;
/** This tab was cut off while another may have written, so its copy of the world may be old. */
let outOfDate = false;
let released: string | null = null;
let answers = 0;
let onElected = (): void => {};

/** Thrown into a job whose tab is no longer the writer. The next writer finishes its plan. */
export class Deposed extends Error {}

const lease = (): Lease => setting("lease");
const pause = (milliseconds: number): Promise<void> => new Promise((resolve) => setTimeout(resolve, milliseconds));

/** Names this tab's spell as the writer, or is null if it is not the writer. */
export function currentTerm(): string | null {
  return holding && lease().tab === tab && !worldIsNewer() ? tab : null;
}

export function assertTerm(term: string): void {
  if (currentTerm() !== term) throw new Deposed();
}

async function holderLives({ user = "", tab: holder }: Lease): Promise<boolean> {
  const gone = !holder || holder === released || !game.users.get(user)?.active;
  if (gone && !outOfDate) return false;
  const before = answers;
  signal("probe", {});
  await pause(ANSWER_WITHIN);
  return answers > before;
}

function mayStand(): boolean {
  return game.user.isActiveGM && game.socket.connected && !worldIsNewer();
}

async function stand(): Promise<void> {
  if (standing || currentTerm() || !mayStand()) return;
  standing = true;
  try {
    const found = lease();
    if ((await holderLives(found)) || lease().tab !== found.tab || !mayStand()) return;
    if (outOfDate) return window.location.reload();
    holding = false;
    tab = foundry.utils.randomID();
    await saveSetting("lease", { user: game.user.id, tab });
    await pause(RIVALS_WITHIN);
    holding = lease().tab === tab;
    if (holding) onElected();
  } catch (error) {
    if (game.socket.connected) throw error;
  } finally {
    standing = false;
  }
}

function resign(): void {
  if (!currentTerm()) return;
  holding = false;
  sessionStorage.setItem(RELEASED, tab);
  signal("resigned", { tab });
}

/** Takes part in the election from now on, and calls back each time that this tab becomes the writer. */
export function joinElection(elected: () => void): void {
  if (!game.user.isGM) return;
  onElected = elected;
  released = sessionStorage.getItem(RELEASED);
  listen("probe", () => tab !== "" && lease().tab === tab && signal("writing", {}));
  listen("writing", () => (answers += 1));
  listen("resigned", (resigned) => {
    released = resigned.tab;
    void stand();
  });
  game.socket.on("disconnect", () => {
    const hadRivals = game.users.some((user) => user.isGM && user.active && user !== game.user) || answers > 0;
    outOfDate ||= hadRivals || !currentTerm();
    [holding, standing, tab] = [false, false, ""];
  });
  window.addEventListener("pagehide", resign);
  Hooks.on("userConnected", () => void stand());
  setInterval(() => void stand(), PROBE_EVERY);
  void stand();
}
