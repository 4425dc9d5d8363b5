// Moved. Import these from where they now are.
export { copyFighter as cloneFighter } from "./fighter-fields.ts";
