// Lets a test skip a seat's long waits, such as those for a lease. It works at simulated seats too, unlike `page.clock`.
import { setTimeout as wait } from "node:timers/promises";

/** Runs in the page, ahead of every script. Time passes as ever, until `skipTime` is called. */
export function installClock() {
  const timers = new Map();
  let skipped = 0;
  globalThis.Date = class extends Date {
    static now() {
      return super.now() + skipped;
    }
  };
  for (const kind of ["Timeout", "Interval"]) {
    const [set, clear] = ["set", "clear"].map((verb) => globalThis[verb + kind].bind(globalThis));
    globalThis[`clear${kind}`] = (id) => (timers.delete(id), clear(id));
    globalThis[`set${kind}`] = (work, delay = 0, ...values) => {
      const fire = () => {
        if (kind === "Timeout") clearTimeout(id);
        else timers.get(id).due = Date.now() + delay;
        work(...values);
      };
      const id = set(fire, delay);
      timers.set(id, { fire, due: Date.now() + delay });
      return id;
    };
  }
  globalThis.skipTime = (milliseconds) => {
    skipped += milliseconds;
    for (const [id, { fire, due }] of [...timers]) if (timers.has(id) && due <= Date.now()) fire();
  };
}

/** Moves a seat's clock on. Each timer that falls due fires once. */
export const skipTime = (seat, milliseconds) => seat.evaluate((time) => globalThis.skipTime(time), milliseconds);

const STEP = 250;
const MOST_SKIPPED = 20_000;

/** Runs these seats' clocks fast until a promise settles. A GM's tab that is hurried may take the lease from another. */
export async function hurry(seats, waiting) {
  let isSettled = false;
  const settled = Promise.allSettled([waiting]).then(() => (isSettled = true));
  for (let skipped = 0; !isSettled && skipped < MOST_SKIPPED; skipped += STEP) {
    // A seat may be reloading.
    await Promise.allSettled(seats.map((seat) => skipTime(seat, STEP)));
    await Promise.race([settled, wait(10)]);
  }
  return waiting;
}
