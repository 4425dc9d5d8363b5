// Moved. Import these from where they now are.
export { NEW_FIGHTER, newEgo, newPersona, newCharacter } from "../rulesets/index.ts";
export { newWeapon } from "./items.ts";
export { filled } from "./fields.ts";
