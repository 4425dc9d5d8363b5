import { SYSTEM_ID } from "../../settings.ts";
import { attackWithWielded } from "./attack-key.ts";
import { putOnHotbar, usableOf } from "./item-macro.ts";

export function registerHotbar(): void {
  // Foundry makes a macro of its own unless the hook answers false at once.
  Hooks.on("hotbarDrop", (bar, data, slot) => {
    const usable = (bar as { locked?: boolean }).locked ? null : usableOf(data);
    if (usable) void putOnHotbar(usable, Number(slot));
    return !usable;
  });
  game.keybindings.register(SYSTEM_ID, "attack", {
    name: "FRACAS.Hotbar.key.name",
    hint: "FRACAS.Hotbar.key.hint",
    editable: [{ key: "KeyK" }],
    reservedModifiers: ["Shift"],
    onDown: ({ isShift }) => {
      void attackWithWielded(isShift);
      return true;
    },
  });
}
