import type { Data } from "../../common/objects.ts";
import { game, generation } from "../environment.ts";

/** The name of both the core setting and the creation option. */
export const MODE_KEY = generation === 13 ? "rollMode" : "messageMode";

export const MODES: Record<string, { audience: "public" | "gm" | "blind" | "self"; label: string }> =
  generation === 13
    ? {
        publicroll: { audience: "public", label: "Public Roll" },
        gmroll: { audience: "gm", label: "Private GM Roll" },
        blindroll: { audience: "blind", label: "Blind GM Roll" },
        selfroll: { audience: "self", label: "Self Roll" },
      }
    : {
        public: { audience: "public", label: "Public" },
        gm: { audience: "gm", label: "Private to GMs" },
        blind: { audience: "blind", label: "Blind to GMs" },
        self: { audience: "self", label: "Only to Self" },
        ic: { audience: "public", label: "In Character" },
      };

export function requestedMode(options: Data): string | undefined {
  const foreign = generation === 13 ? "messageMode" : "rollMode";
  if (options[foreign] !== undefined) throw new Error(`The option "${foreign}" is not for v${generation}.`);
  return options[MODE_KEY] as string | undefined;
}

/** Sets `whisper` and `blind` on a message's data. The mode "roll" is the user's current one. */
export function applyMode(data: Data, mode = "roll"): Data {
  const audience = MODES[mode === "roll" ? String(game.settings.get("core", MODE_KEY)) : mode]?.audience;
  if (!audience) throw new Error(`"${mode}" is not a ${MODE_KEY} of v${generation}.`);
  if (audience === "public") data.whisper = [];
  else if (audience === "self") data.whisper = [game.userId];
  else if (!(data.whisper as unknown[] | undefined)?.length) {
    data.whisper = game.users.filter((user) => user.isGM).map((user) => user.id);
  }
  data.blind = audience === "blind";
  return data;
}
