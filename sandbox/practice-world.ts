import type { World } from "./common/protocol.ts";
import { emptyWorld } from "./server/index.ts";

/** The world that the practice table opens on, the first time and after a reset. */
export function practiceWorld(): World {
  return emptyWorld();
}
