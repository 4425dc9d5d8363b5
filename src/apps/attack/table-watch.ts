const CHANGES = [
  "fracas.settingChanged",
  "targetToken",
  "updateActor",
  "createItem",
  "updateItem",
  "deleteItem",
  "updateToken",
  "deleteToken",
  "updateCombat",
  "deleteCombat",
  "createCombatant",
  "updateCombatant",
  "deleteCombatant",
] as const;

/** One attack makes several writes, and a window needs to hear of them once. */
const SETTLE_MILLISECONDS = 60;

const watchers = new Set<() => void>();
let timer: ReturnType<typeof setTimeout> | undefined;

function changed(): void {
  if (watchers.size === 0) return;
  timer ??= setTimeout(() => {
    timer = undefined;
    for (const watcher of watchers) watcher();
  }, SETTLE_MILLISECONDS);
}

export function registerTableWatch(): void {
  for (const hook of CHANGES) Hooks.on(hook, changed);
}

/** Calls back after anything that may change a turn, a target or the odds. Returns the way to stop. */
export function watchTable(watcher: () => void): () => void {
  watchers.add(watcher);
  return () => void watchers.delete(watcher);
}
