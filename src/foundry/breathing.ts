/* Long work on a client's one thread is cut into short tasks, so that the screen goes on answering. */

const WORK_BETWEEN_BREATHS = 12;

let lastBreath = 0;

/**
 * Ends this task. A message is used, because a hidden tab's timers can sleep for a minute. It goes there and back,
 * since the first would overtake the timers and the server's replies that came due during the work.
 */
export async function pause(): Promise<void> {
  const { port1, port2 } = new MessageChannel();
  await new Promise((resolve) => {
    port1.onmessage = () => port1.postMessage(null);
    port2.onmessage = resolve;
    port2.postMessage(null);
  });
  port1.close();
  lastBreath = performance.now();
}

/** Pauses, unless the last pause was only a moment ago. */
export async function breathe(): Promise<void> {
  if (performance.now() - lastBreath >= WORK_BETWEEN_BREATHS) await pause();
}
