import { setTimeout as wait } from "node:timers/promises";

/** How long to wait for what is expected, in milliseconds. */
export const PATIENCE = Number(process.env.PATIENCE || 20_000);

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
