import { LIMITS } from "../../../files/limits.ts";
import { withModule } from "../on-demand.ts";

/** Reads one byte past the limit at most, which is enough for a vast file to be refused. */
export async function importFightFile(file: File): Promise<void> {
  const bytes = new Uint8Array(await file.slice(0, LIMITS.fightBytes + 1).arrayBuffer());
  await withModule(
    () => import("../../encounters/fight-import.ts"),
    ({ importFight }) => importFight(bytes),
  );
}

export function chooseFightFile(): void {
  const input = Object.assign(document.createElement("input"), { type: "file", accept: ".json,application/json" });
  input.addEventListener("change", () => input.files?.[0] && void importFightFile(input.files[0]));
  input.click();
}
