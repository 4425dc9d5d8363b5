import { fileURLToPath } from "node:url";
import { parseArgs } from "node:util";
import { openPracticeTable } from "./practice-table.ts";
import { practiceWorld } from "./practice-world.ts";

const fromRoot = (path: string) => fileURLToPath(new URL(`../${path}`, import.meta.url));

try {
  const { reset = false } = parseArgs({ options: { reset: { type: "boolean" } } }).values;
  const request = { worldFile: fromRoot(".sandbox/world.json"), reset };
  const { greeting } = await openPracticeTable(request, { system: fromRoot("dist"), world: practiceWorld() });
  console.log(`${greeting}\n"npm start -- --reset" starts afresh.`);
} catch (error) {
  console.error((error as Error).message);
  process.exitCode = 1;
}
