import { LIMITS } from "../../../files/limits.ts";
import { importFight } from "../../encounters/fight-import.ts";

/** Reads one byte past the limit at most, which is enough for a vast file to be refused. */
export async function importFightFile(file: File): Promise<void> {
  await importFight(new Uint8Array(await file.slice(0, LIMITS.fightBytes + 1).arrayBuffer()));
}

export function chooseFightFile(): void {
  const input = Object.assign(document.createElement("input"), { type: "file", accept: ".json,application/json" });
  input.addEventListener("change", () => input.files?.[0] && void importFightFile(input.files[0]));
  input.click();
}
