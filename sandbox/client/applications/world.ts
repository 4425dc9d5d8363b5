import { foundry as namespace, ui as members } from "../environment.ts";
import type { Data, DocumentView } from "../views.ts";
import type { ChatLog } from "./sidebar/chat-log.ts";
import type { CombatTracker } from "./sidebar/combat-tracker.ts";
import type { Sidebar } from "./sidebar/sidebar.ts";
import type { Notifications } from "./ux/notifications.ts";

export { CONFIG, CONST, game, generation, Hooks, strict } from "../environment.ts";
export type * from "../views.ts";

/** The two namespaces that are filled in at boot, typed as the interface finds them. */
export const ui = members as unknown as Data & {
  notifications: Notifications;
  sidebar: Sidebar;
  chat: ChatLog;
  combat: CombatTracker;
};

export const foundry = namespace as Data & {
  utils: {
    expandObject(flat: Data): Data;
    mergeObject(original: Data, other: Data): Data;
    getProperty(object: Data, path: string): unknown;
    fromUuid(uuid: string): Promise<DocumentView | null>;
  };
};
