import { setTimeout as wait } from "node:timers/promises";

/** How long to wait for what is expected, in milliseconds. */
const PATIENCE = Number(process.env.PATIENCE || 20_000);

/** Tries until nothing is thrown, and gives the result. When time is up, the last error stands. */
export async function until(attempt, timeout = PATIENCE) {
  const end = Date.now() + timeout;
  for (let pause = 2; ; pause = Math.min(pause * 1.5, 50)) {
    try {
      return await attempt();
    } catch (error) {
      if (Date.now() > end) throw error;
    }
    await wait(pause);
  }
}

let messages = 0;

/** Notes that a page has sent or heard something. */
export const noteMessage = () => void (messages += 1);

/**
 * Lets what is under way finish, for a moment at most. A real browser's test is always a little behind its pages, and
 * so does not see the half of a plan's writes that has come first. Turns are counted, so a busy machine changes nothing.
 */
export async function settle() {
  for (let turn = 0, quiet = 0; turn < 40 && quiet < 3; turn += 1) {
    const before = messages;
    await wait(1);
    quiet = messages === before ? quiet + 1 : 0;
  }
}
