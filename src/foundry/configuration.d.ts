import type { ACTOR_MODELS } from "./data/actors.ts";
import type { CardModel } from "./data/card.ts";
import type { ITEM_MODELS } from "./data/items.ts";

declare module "fvtt-types/configuration" {
  interface AssumeHookRan {
    ready: true;
  }

  interface DataModelConfig {
    Actor: typeof ACTOR_MODELS;
    Item: typeof ITEM_MODELS;
    ChatMessage: { card: typeof CardModel };
  }

  namespace Hooks {
    interface HookConfig {
      "fracas.settingChanged": () => void;
      /** At the client that asked, even if it has reloaded since. */
      "fracas.requestAnswered": (request: object, result: object) => void;
      getChatMessageContextOptions: (log: object, entries: object[]) => void;
      modifyTokenAttribute: (data: object, updates: object, actor: Actor.Implementation) => boolean | void;
    }
  }
}
